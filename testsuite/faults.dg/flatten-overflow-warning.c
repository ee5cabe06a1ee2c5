/* GCC unrolls the flattened loop past the end of the array.  That copy never
   runs, and must cause no warning.  */
/* { dg-options "-O2" } */

char values[2];

void
number_matches (long count, int limit)
{
  unsigned long index = 0, end = count < 2 ? count : 2, number = 0;
  while (index != end && values[index] >= limit)
    index++;
  while (index != end)
    {
      values[index] = number++;
      index++;
      while (index != end && values[index] >= limit)
        index++;
    }
}
