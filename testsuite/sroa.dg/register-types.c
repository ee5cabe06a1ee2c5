/* A bool, float or long double is never the register type of another member's
   bytes.  */
/* { dg-do compile } */

#include "check.h"

union flag
{
  _Bool b;
  uint8_t byte;
};
union number
{
  double d;
  uint64_t bits;
};
struct cell
{
  int tag;
  union
  {
    long double real;
    char raw[sizeof (long double)];
  };
};

void
flag (union flag *p, int c)
{
  union flag v = *p;
  if (c)
    v.b = !v.b;
  *p = v;
}

void
number (union number *p, int c)
{
  union number v = *p;
  if (c)
    v.d += 1;
  *p = v;
}

void
cell (struct cell *p)
{
  struct cell v = *p;
  if (v.tag++)
    v.real += 1;
  *p = v;
}

/* { dg-final { scan-tree-dump {replacement \[0, 1\) unsigned char} "sroa-details" } } */
/* { dg-final { scan-tree-dump-not {replacement \[0, \d+\) (_Bool|double)} "sroa-details" } } */
/* { dg-final { scan-tree-dump {partition \[16, 32\) in memory: no register type} "sroa-details" { target { x86_64-*-* && lp64 } } } } */
/* { dg-final { scan-tree-dump {replacement \[0, 4\) int} "sroa-details" } } */
