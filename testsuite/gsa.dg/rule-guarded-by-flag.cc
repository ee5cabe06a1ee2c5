/* GCC can still see that an optional's flag guards its value.  */
/* { dg-options "-O2 -Wall -std=c++17 -fplugin-arg-sroagsa-gsa-lower=all" } */

#include <optional>
#include <variant>
struct A
{
  int a = 1, b = 2;
  int
  f ()
  {
    return a;
  }
  int
  g ()
  {
    return b;
  }
};
struct B
{
  long c = 3;
};
struct D : A, B
{
};
enum class E : bool
{
  n,
  y
};
__attribute__ ((noipa)) long
k (int *x, int *y, int n, D *d)
{
  long s = 0;
  std::optional<bool> o;
  std::variant<int, double, A *> v;
  E e = E::n;
  int best = 0, at = 0;
  for (int i = 0; i < n; i++)
    {
      int A::*m;
      int (A::*f) ();
      B *b;
      if (x[i] < y[i])
        {
          m = &A::a;
          f = &A::f;
          b = (D *)0;
          o = x[i] & 1;
          e = E::y;
        }
      else
        {
          m = &A::b;
          f = &A::g;
          b = d;
          o.reset ();
        }
      s += d->*m + (d->*f) () + (b ? b->c : 0) + (o && *o) + (int)e;
      if (x[i] > y[i] + 9)
        v = x[i];
      else
        v = 1.5;
      s += v.index ();
    }
  for (int i = 0; i < n; i++)
    if (x[i] > best)
      best = x[i], at = i;
  return s + at;
}
