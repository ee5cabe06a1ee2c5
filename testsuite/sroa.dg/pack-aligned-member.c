/* An aligned member keeps its argument's stack offset.  */
/* { dg-do run { target { ! ia32 } } } */
/* { dg-options "-Wno-psabi" } */

#include <stdlib.h>
typedef int v2 __attribute__ ((vector_size (8)));
struct S
{
  _Alignas (16) v2 a;
  v2 b;
};
__attribute__ ((noipa)) void
g (double a, double b, double c, double d, double e, double f, double h,
   double i, double j, struct S s)
{
  if (a + b + c + d + e + f + h + i + j != 45 || s.a[0] != 1 || s.a[1] != 2
      || s.b[0] != 3 || s.b[1] != 4)
    abort ();
}
__attribute__ ((noipa)) void
f (v2 x, v2 y)
{
  struct S s;
  s.a = x;
  s.b = y;
  g (1, 2, 3, 4, 5, 6, 7, 8, 9, s);
}
int
main (void)
{
  f ((v2){ 1, 2 }, (v2){ 3, 4 });
}
