/* A result of size zero does not modify adjacent members.  */
/* { dg-do run } */
/* { dg-options "-Wall" } */

#include <stdlib.h>
struct E
{
};
struct S
{
  int a;
  struct E e;
  int b;
};
__attribute__ ((noipa)) struct E
mk (void)
{
  return (struct E){};
}
__attribute__ ((noipa)) void
use (struct E e)
{
  (void)e;
}
__attribute__ ((noipa)) int
f (int n)
{
  struct S s;
  s.a = n;
  s.b = 2 * n;
  for (int i = 0; i < n; i++)
    {
      s.a += s.b;
      s.b ^= i;
    }
  use (s.e = mk ());
  for (int i = 0; i < n; i++)
    {
      s.a += s.b;
      s.b ^= i;
    }
  return s.a + s.b;
}
__attribute__ ((noipa)) int
h (int n)
{
  int a = n, b = 2 * n;
  for (int k = 0; k < 2; k++)
    for (int i = 0; i < n; i++)
      {
        a += b;
        b ^= i;
      }
  return a + b;
}
int
main ()
{
  if (f (5) != h (5))
    abort ();
}
