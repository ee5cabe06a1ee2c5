/* Decisions on loops with floats and conditional updates.  */
/* { dg-options "-ffp-contract=off" } */

/* GCC makes a minimum and a conditional move of this.  */
long
sum_nearest_indexes (const float *distances, int row_count, int length)
{
  long sum = 0;
  for (int row = 0; row < row_count; row++, distances += length)
    {
      float minimum = 1e9f;
      int nearest = 0;
      for (int i = 0; i < length; i++)
        if (distances[i] < minimum)
          minimum = distances[i], nearest = i;
      sum += nearest;
    }
  return sum;
}

/* The select of the minimum is sunk into the latch.  */
long
sum_improvements (const float *distances, int row_count, int length)
{
  long sum = 0;
  for (int row = 0; row < row_count; row += 8)
    {
      float minimum = 1e9f;
      int nearest = 0;
      for (int i = 0; i < length >> 6; i++)
        if (distances[row + i] < minimum)
          minimum = distances[row + i], nearest = i, sum += 3 * i;
      sum += nearest;
    }
  return sum;
}

/* The load is of the element that is stored, so GCC could reuse nothing.  */
void
add_below (int *sums, const int *values, int count, int limit)
{
  for (int i = 0; i < count; i++)
    if (values[i] < limit)
      sums[i] += values[i];
}

/* { dg-final { scan-tree-dump {profit-float.c:14:[^\n]*GCC can make it a conditional move} "gsalower-details" { target { x86_64-*-* && lp64 } } } } */
/* { dg-final { scan-tree-dump {comparison of a float select repeated} "gsaselect-details" { target { x86_64-*-* && lp64 } } } } */
/* { dg-final { scan-tree-dump {profit-float.c:43:[^\n]*branch sampled} "gsalower-details" { target { x86_64-*-* && lp64 } } } } */
