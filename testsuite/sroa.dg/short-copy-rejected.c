/* Long buffers and fortified calls keep their memcpy.  */
/* { dg-do compile } */

#include "check.h"

long
large (const char *p, size_t n)
{
  long long b[3] = { 0 };
  memcpy (b, p, n);
  return b[0] + b[2];
}

long
fortified (const char *p, size_t n)
{
  long w = 0;
  __builtin___memcpy_chk (&w, p, n, sizeof w);
  return w;
}

/* { dg-final { scan-tree-dump-not {Transformation \d+: short-copy} "sroa-details" } } */
/* { dg-final { scan-assembler "__memcpy_chk" } } */
