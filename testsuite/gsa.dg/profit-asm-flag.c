/* A condition may come from an asm.  */
/* { dg-do run { target { x86_64-*-* && lp64 } } } */

__attribute__ ((noipa)) int
f (unsigned *a, int n)
{
  int k = 0;
  for (int i = 0; i < n; i++)
    {
      _Bool c;
      asm ("bt %2,%1" : "=@ccc"(c) : "r"(a[i]), "r"(i));
      if (c)
        k += a[i] * 3;
      else
        k ^= 5;
    }
  return k;
}
int
main (void)
{
  unsigned a[] = { 1, 2, 0 };
  if (f (a, 3) != 12)
    __builtin_abort ();
}
