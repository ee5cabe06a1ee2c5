/* A pointer that each iteration chooses stays if it has many stores, which
   would otherwise need a branch or two selects each.  */

struct totals
{
  long count, sum, squares;
};

#define ACCUMULATE(...)                                                       \
  struct totals left = {}, right = {};                                        \
  for (long i = 0; i < count; i++)                                            \
    {                                                                         \
      struct totals *totals = sides[i] ? &left : &right;                      \
      totals->count++;                                                        \
      totals->sum += values[i];                                               \
      __VA_ARGS__;                                                            \
    }                                                                         \
  return left.count * left.sum + left.squares - right.count * right.sum       \
         - right.squares

long
accumulate_two (const int *values, const char *sides, long count)
{
  ACCUMULATE ();
}

long
accumulate_three (const int *values, const char *sides, long count)
{
  ACCUMULATE (totals->squares += values[i] * values[i]);
}

/* Once for each variable of the first function.  */
/* { dg-final { scan-tree-dump-times {Transformation \d+: pointer-choice} 2 "sroa-details" } } */
