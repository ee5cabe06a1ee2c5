/* A store of a bool does not modify the other elements.  */
/* { dg-do run } */
/* { dg-final { scan-tree-dump {Transformation \d+: index} "sroa-details" } } */

struct V
{
  union
  {
    _Bool b;
    unsigned char c;
  };
};
__attribute__ ((noipa)) int
f (int k, _Bool v, unsigned char x)
{
  struct V a[2];
  a[0].c = x;
  a[1].c = x + 2;
  a[k].b = v;
  return a[0].c * 256 + a[1].c;
}
int
main (void)
{
  if (f (0, 1, 0x54) != 0x156)
    __builtin_abort ();
}
