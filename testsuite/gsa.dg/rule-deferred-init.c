/* A variable that only -ftrivial-auto-var-init sets is not speculated on.  */
/* { dg-do compile } */
/* { dg-options "-Wall -ftrivial-auto-var-init=zero" } */

int get (int);
void use (int);
void
f (const int *a, const int *b, int n, int k)
{
  int v, s = 0;
  if (k)
    v = get (k);
  for (int i = 0; i < n; i++)
    {
      int x = a[i], y = b[i];
      if (x < y && k)
        s += v;
      use (s);
    }
}
void
g (const int *a, const int *b, int n)
{
  for (int i = 0; i < n; i++)
    {
      int x = a[i], y = b[i], v, r = 0;
      if (x < y)
        v = x * 3;
      use (x);
      if (x < y)
        r = v + i;
      use (r);
    }
}
int
h (const int *a, const int *b, int n)
{
  int v, s = 0;
  for (int i = 0; i < n; i++)
    {
      int x = a[i], y = b[i];
      if (x < y)
        v = x ^ y, s++;
    }
  return s ? v : 0;
}
