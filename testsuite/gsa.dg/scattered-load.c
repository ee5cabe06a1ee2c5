/* Masked accesses must not wait for a load that is likely to miss the
   cache.  */
/* { dg-do compile { target x86_64-*-* } } */

#define COLLECT_UNIQUE(index)                                                 \
  long unique_count = 0;                                                      \
  for (long i = 0; i < count; i++)                                            \
    if (stamps[index] < epoch)                                                \
      output[unique_count++] = keys[i];                                       \
  return unique_count

long
collect_by_word (const unsigned *keys, long count, const int *stamps,
                 int epoch, unsigned *output)
{
  COLLECT_UNIQUE (keys[i]);
}

long
collect_by_hash (const unsigned *keys, long count, const int *stamps,
                 int epoch, unsigned *output)
{
  COLLECT_UNIQUE (keys[i] * 2654435761u >> 8);
}

/* A sample cannot tell how far apart these loads are.  */

long
collect_by_pointer (const int *const *pointers, const unsigned *keys,
                    long count, int epoch, unsigned *output)
{
#define stamps pointers[i]
  COLLECT_UNIQUE (0);
#undef stamps
}

/* These two read a small table, and consecutive elements.  */

long
collect_by_byte (const unsigned char *keys, long count, const int *stamps,
                 int epoch, unsigned *output)
{
  COLLECT_UNIQUE (keys[i]);
}

long
collect_in_order (const unsigned *keys, long count, const int *stamps,
                  int epoch, unsigned *output)
{
  COLLECT_UNIQUE (i);
}

/* { dg-final { scan-tree-dump-times {branch kept: its condition may miss the cache} 1 "gsalower-details" } } */
/* { dg-final { scan-tree-dump-times {branch sampled} 4 "gsalower-details" } } */
/* The samples of the first two watch the offset.  */
/* { dg-final { scan-tree-dump-times {<= 1048576;} 2 "gsalower" } } */
