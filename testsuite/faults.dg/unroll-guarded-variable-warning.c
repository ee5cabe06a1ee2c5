/* After unrolling, GCC could not match the two tests of HAS_WEIGHT.  */
/* { dg-do compile } */
/* { dg-options "-O2 -Wall -Werror" } */

__attribute__ ((noipa)) int
sum_weights (int count, const unsigned *masks, int has_weight)
{
  int sum = 0, weight;
  if (has_weight)
    weight = masks[count];
  for (int i = 0; i < count; i++)
    for (int digit = 0; digit < 8; digit++)
      if (masks[i] >> 4 * digit & 1)
        {
          if (has_weight)
            sum += weight;
          else
            sum ^= digit;
        }
  return sum;
}
