/* A cost model that the user has chosen applies to adaptive loops too.  */
/* { dg-options "-O2 -fvect-cost-model=very-cheap" } */

#include "adaptive-vectorized.c"

/* { dg-final { scan-tree-dump {branch sampled} "gsalower-details" } } */
/* { dg-final { scan-tree-dump-not {loop versioned for vectorization} "vect-details" } } */
