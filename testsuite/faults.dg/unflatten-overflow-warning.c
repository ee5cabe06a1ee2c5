/* GCC vectorizes the inner loop of unflatten, and unrolls it past the end of
   the array.  Those copies never run, and must cause no warning.  */
/* { dg-options "-O3" } */
/* { dg-additional-options "-march=x86-64-v2" { target x86_64-*-* } } */

char ring[40];

void
fill_ring (const char *input, long count, unsigned long period)
{
  unsigned long index = 0;
  for (long i = 0; i < count; i++)
    {
      ring[index] = input[i];
      if (++index == period)
        index = 0;
    }
}
