/* Stores to two declared structs are no values to merge.  */
/* { dg-do run } */

struct S
{
  int v[8];
} lo, hi, src[4] = { { { 1 } }, { { 2 } }, { { 3 } }, { { 4 } } };
__attribute__ ((noipa)) int
f (int *a, int *b, int n)
{
  int k = 0;
  for (int i = 0; i < n; i++)
    if (a[i] < b[i])
      {
        lo = src[i];
        k += 3;
      }
    else
      {
        hi = src[i];
        k ^= 5;
      }
  return k;
}
int
main (void)
{
  int a[] = { 1, 5, 1, 5 }, b[] = { 3, 3, 3, 3 };
  f (a, b, 4);
  if (lo.v[0] != 3 || hi.v[0] != 4)
    __builtin_abort ();
}
