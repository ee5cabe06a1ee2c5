/* Floats that are only copied need no float registers.  */
/* { dg-do run { target aarch64*-*-* } } */
/* { dg-options "-O2 -mgeneral-regs-only" } */

#include <stdlib.h>
#include <string.h>
struct S
{
  int id;
  float w;
  double d;
};
__attribute__ ((noipa)) void
f (void *o, const void *i)
{
  struct S s;
  memcpy (&s, i, sizeof s);
  s.id++;
  memcpy (o, &s, sizeof s);
}
int
main (void)
{
  static int a[4] = { 1 }, b[4];
  f (b, a);
  if (b[0] != 2)
    abort ();
}
