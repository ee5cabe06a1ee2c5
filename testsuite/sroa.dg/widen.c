/* A chain of operations on two floats clears the unused lanes once, and raises
   no exception in them.  */
/* { dg-do run } */
/* { dg-options "-ffp-contract=off -lm" } */

#include <fenv.h>
#include <stdlib.h>

typedef float pair [[gnu::vector_size (8)]];
typedef float quad [[gnu::vector_size (16)]];
typedef int mask [[gnu::vector_size (8)]];

/* The register of the pair keeps the other two lanes of VALUES.  */

[[gnu::noipa]] pair
get_lower_half (quad values)
{
  return __builtin_shufflevector (values, values, 0, 1);
}

[[gnu::noipa]] pair
rotate_difference (pair a, pair b, const pair *rotation)
{
  pair difference = b - a;
  pair straight = difference * *rotation;
  pair crossed = __builtin_shuffle (difference, (mask){ 1, 0 }) * a;
  return -__builtin_shuffle (straight - crossed, straight + crossed,
                             (mask){ 0, 3 })
         * (pair){ 3, 5 };
}

int
main (void)
{
  const float infinity = __builtin_inff ();
  feclearexcept (FE_ALL_EXCEPT);
  pair result = rotate_difference (
      get_lower_half ((quad){ 1, 2, infinity, infinity }),
      get_lower_half ((quad){ 4, 9, infinity, infinity }), &(pair){ 10, 100 });
  if (result[0] != -69 || result[1] != -3530 || fetestexcept (FE_ALL_EXCEPT))
    abort ();
}

/* { dg-final { scan-tree-dump {optimized: operations on pairs of floats widened} "sroawiden-details" { target { x86_64-*-* && lp64 } } } } */
/* { dg-final { scan-assembler-times {\tmovq\t%xmm\d+, %xmm} 2 { target { x86_64-*-* && lp64 } } } } */
