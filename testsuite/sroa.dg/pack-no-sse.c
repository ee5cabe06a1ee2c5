/* Floats may be passed where they could not be returned.  */
/* { dg-do compile { target { x86_64-*-* && lp64 } } } */
/* { dg-options "-mno-sse -fno-strict-aliasing" } */

struct P
{
  float x, y;
};
struct P g;
__attribute__ ((ms_abi, noipa)) void
accept_value (struct P p)
{
  g = p;
}
__attribute__ ((ms_abi, noipa)) void
f (struct P *q)
{
  struct P p = *q;
  *(int *)&p = 0;
  accept_value (p);
}
int
main ()
{
  f (&g);
}
