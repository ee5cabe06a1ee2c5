/* Loops are not unrolled if they are long, unbounded, annotated by the user,
   or unprofitable.  */
/* { dg-do compile } */

#include "check.h"

void use (int *);
#define LOOP(count)                                                           \
  for (int i = 0; i < count; i++)                                             \
  a[i] = a[i] / 7 + in[i] / 3

int
many (const int *in)
{
  int a[41] = { *in };
  LOOP (41);
  return a[0] + a[40];
}

int
unknown (const int *in, int n)
{
  int a[5] = { *in };
  LOOP (n);
  return a[0] + a[4];
}

int
escapes (const int *in)
{
  int a[5] = { *in };
  LOOP (5);
  use (a);
  return a[4];
}

int
marked (const int *in)
{
  int a[5] = { *in };
#pragma GCC unroll 1
  LOOP (5);
  return a[0] + a[4];
}

#ifdef __SSE2__
typedef unsigned char bytes __attribute__ ((vector_size (16)));

void
lanes (bytes *to, const int *in)
{
  union
  {
    bytes whole;
    unsigned char lane[16];
  } r;
  for (int i = 0; i < 16; i++)
    r.lane[i] = in[i] / in[i + 1] + i;
  *to += r.whole;
}
#endif

__attribute__ ((optimize ("Os"))) int
small (const int *in)
{
  int a[5] = { *in };
  LOOP (5);
  return a[0] + a[4];
}

/* { dg-final { scan-tree-dump-not {Transformation \d+: unroll} "sroa-details" } } */
