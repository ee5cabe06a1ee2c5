/* A store of a bool does not modify the target that was not selected.  */
/* { dg-do run } */

union U
{
  _Bool b;
  unsigned char c;
};
__attribute__ ((noipa)) int
f (int k, _Bool v, unsigned char x)
{
  union U a, b;
  a.c = x;
  b.c = x + 2;
  union U *p = k ? &a : &b;
  p->b = v;
  return a.c * 256 + b.c;
}
int
main (void)
{
  if (f (1, 1, 0x54) != 0x156)
    __builtin_abort ();
}
