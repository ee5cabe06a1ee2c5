// A read before a resx must keep the loop-closed form of a cleanup loop.
// { dg-options "-O3" }

struct guard
{
  int *values, count;
  ~guard () { for (int i = 0; i < count; i++) values[i] = i; }
};
void run_task ();
void fill_values (int *values, int count, int *counters)
{
  guard cleanup{ values, count };
  for (int j = 0; j < count; j++)
    {
      for (int i = 0; i < 8; i++)
        counters[i] += 3 * j;
      run_task ();
    }
}
