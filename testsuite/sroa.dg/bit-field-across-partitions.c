/* A bit-field is read from one partition in memory and one in a register.  */
/* { dg-do run { target le } } */

#include <string.h>
struct D
{
  unsigned long long a : 4, b : 56, c : 4;
};
struct S
{
  unsigned v : 24;
  unsigned char k, w[4];
};
__attribute__ ((noipa)) unsigned long long
f (int x, const struct S *in, struct S *out)
{
  struct S s = *in;
  struct D d = { 0 };
  s.k = x;
  memcpy (&d, &s, 7);
  *out = s;
  out[1].k = s.k;
  for (int i = 1; i < x; i++)
    d.b = d.b * 3;
  return d.b;
}
int
main (void)
{
  struct S in = { 0x10, 0xf0 }, out[2];
  if (f (1, &in, out) != 0x100001)
    __builtin_abort ();
}
