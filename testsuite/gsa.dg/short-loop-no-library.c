/* Computing the iteration count of a loop must not need a library call.  */

int
best (unsigned long mask, const int *a, int *where)
{
  int top = 0, at = 0, i = 0;
  while (mask)
    {
      if (a[i] > top)
        top = a[i], at = i;
      i++;
      mask &= mask - 1;
    }
  *where = at;
  return top;
}

/* { dg-final { scan-assembler-not "__popcount" } } */
