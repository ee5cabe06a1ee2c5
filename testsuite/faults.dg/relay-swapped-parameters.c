/* Passing the parameters instead of their copies would prevent the tail call,
   and overflow the stack.  */
/* { dg-do run { target { x86_64-*-* && lp64 } } } */
/* { dg-options "-O2" } */

#include <stdlib.h>
struct row
{
  long v[16];
};
long call_count;
long ping (struct row a, struct row b, long n);
[[gnu::noipa]] long
pong (struct row a, struct row b, long n)
{
  return ping (a, b, n);
}
[[gnu::noipa]] long
ping (struct row a, struct row b, long n)
{
  if (!n)
    return a.v[0];
  struct row x = a, y = b;
  call_count += x.v[n & 15] + y.v[n & 15];
  return pong (y, x, n - 1);
}
int
main ()
{
  struct row a = { { 1 } }, b = { { 2 } };
  if (ping (a, b, 10000000) != 1)
    abort ();
}
