/* Nothing is inlined for an allocation that is a negligible part of the time
   of the code around it.  */

struct buffer
{
  int *values;
  buffer (int count);
  ~buffer () { delete[] values; }
};

inline buffer::buffer (int count) : values (new int[count])
{
  for (int i = 0; i < count; i++)
    values[i] = i % 3 ? i * i % 7 : i % 11 + count / (i + 1);
}

[[gnu::noinline]] static int
compute_checksum (const int *table, int count)
{
  int sum = 0;
  for (int i = 0; i < 90; i++)
    for (int j = 0; j < 90; j++)
      sum = sum * 3 + table[(i * j) % count];
  return sum;
}

extern "C" int
read_element (int count, int index)
{
  buffer local (count);
  return local.values[index];
}

extern "C" int
add_checksum (const int *table, int count, int index)
{
  buffer local (count);
  return local.values[index] + compute_checksum (table, count);
}

/* { dg-final { scan-ipa-dump-times {would save [0-9.]+ calls in a time of [0-9]{5}} 1 "heapinline-details" } } */
/* { dg-final { scan-ipa-dump-times {optimized: inlined} 1 "heapinline-details" } } */
