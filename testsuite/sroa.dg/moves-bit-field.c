/* A bit-field as wide as its type is not treated as a byte range.  */
/* { dg-do run } */

#include <string.h>
struct B
{
  unsigned long tag : 4, x : 32;
};
struct H
{
  short lo, hi;
};
__attribute__ ((noipa)) int
f (struct B *p)
{
  unsigned t = p->x;
  struct H h;
  memcpy (&h, &t, 4);
  return h.lo + h.hi;
}
int
main (void)
{
  struct B b = { 5, 0x00020001 };
  if (f (&b) != 3)
    __builtin_abort ();
}
