/* Adaptive loops stop at the growth limit of the unit.  */
/* { dg-options "-fplugin-arg-sroagsa-copy-limit=500" } */

#define DEFINE_FILTER(name, limit)                                            \
  int *name (const int *a, const int *b, int n, int *out)                     \
  {                                                                           \
    for (int i = 0; i < n; i++)                                               \
      if (a[i] < b[i] + limit)                                                \
        *out++ = i;                                                           \
    return out;                                                               \
  }

DEFINE_FILTER (f1, 1)
DEFINE_FILTER (f2, 2)
DEFINE_FILTER (f3, 3)
DEFINE_FILTER (f4, 4)
DEFINE_FILTER (f5, 5)
DEFINE_FILTER (f6, 6)
DEFINE_FILTER (f7, 7)

/* { dg-final { scan-tree-dump-times {branch sampled} 5 "gsalower-details" } } */
/* { dg-final { scan-tree-dump-times {exceed the growth limit} 2 "gsalower-details" } } */
