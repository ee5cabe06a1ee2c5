/* Unrolling must not cause a warning about a variable that only passes through
   the PHIs of the loop.  */
/* { dg-options "-O2 -Wall" } */

int
sum_last_selected (const int *values, int count, int mask)
{
  int sum = 0;
  for (int i = 0; i < count; i++)
    {
      int last, found = 0;
      for (int d = 0; d < 4; d++)
        if (mask >> d & 1)
          {
            last = values[i + d];
            found = 1;
          }
      if (found)
        sum += last;
    }
  return sum;
}
