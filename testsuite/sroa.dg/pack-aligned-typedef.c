/* A typedef's alignment does not move an argument on the stack.  */
/* { dg-do run } */
/* { dg-options "-Wno-psabi" } */

#include <stdlib.h>
typedef struct
{
  float x, y, z, w;
} raw;
typedef raw V __attribute__ ((aligned (16)));
__attribute__ ((noipa)) float
g (V a, V b, V c, V d, double s, V e)
{
  return a.x + b.x + c.x + d.x + s + e.x + 10 * e.y + 100 * e.z + 1000 * e.w;
}
__attribute__ ((noipa)) float
f (V *p, float k)
{
  V e;
  e.x = k;
  e.y = k + 1;
  e.z = k + 2;
  e.w = k + 3;
  return g (*p, *p, *p, *p, 0, e) + 1;
}
int
main ()
{
  V z = { 0, 0, 0, 0 };
  if (f (&z, 1) != 4322)
    abort ();
}
