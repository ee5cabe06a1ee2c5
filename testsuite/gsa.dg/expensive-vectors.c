/* A loop that is unlikely to be vectorized must not execute a rare arm in each
   iteration.  */
/* { dg-do compile { target x86_64-*-* } } */

struct item
{
  int price, discount, date, owner, region;
};

#define SUM_IF(condition, value)                                              \
  unsigned sum = 0;                                                           \
  for (long i = 0; i < count; i++)                                            \
    {                                                                         \
      int addend = value;                                                     \
      if (condition > limit)                                                  \
        sum += (addend - limit) ^ (addend + 7);                               \
    }                                                                         \
  return sum

unsigned
sum_elements (const int *keys, long count, int limit)
{
  SUM_IF (keys[i], keys[i] + 1);
}

unsigned
sum_members (const struct item *items, long count, int limit)
{
  SUM_IF (items[i].date, items[i].date + 1);
}

unsigned
sum_shifted (const int *keys, long count, int limit)
{
  SUM_IF (keys[i], limit << (keys[i] & 7));
}

/* Only the first loop.  */
/* { dg-final { scan-tree-dump-times {replaced by [^\n]*likely to be vectorized} 1 "gsalower-details" } } */
