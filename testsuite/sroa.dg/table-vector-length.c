/* The vector length is no constant for a table.  */
/* { dg-do run { target aarch64*-*-* } } */
/* { dg-options "-O2 -march=armv8.2-a+sve" } */

#include <arm_sve.h>
#include <stdlib.h>
#include <string.h>
__attribute__ ((noipa)) int
f (int i)
{
  unsigned char t[64];
  memset (t, svcntb (), sizeof t);
  t[3] = 1;
  t[9] = 2;
  return t[i];
}
int
main (void)
{
  if (f (5) != (unsigned char)svcntb ())
    abort ();
}
