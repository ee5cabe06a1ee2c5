/* Two live locals have different addresses, even if one is only compared.  */
/* { dg-do run } */

struct S
{
  char *p;
};
__attribute__ ((noipa)) char *
id (char *p)
{
  return p;
}
__attribute__ ((noipa)) int
f (int k, char *o)
{
  int r = 0;
  for (int i = 0; i < 2; i++)
    {
      char a[64];
      struct S x = { o }, y = { o }, *s = k ? &x : &y;
      s->p = a;
      if (i)
        {
          char c[64];
          r += id (c) == x.p;
        }
      else
        id (x.p);
    }
  return r;
}
int
main ()
{
  return f (1, 0);
}
