/* A long double may be passed where it could not be returned.  */
/* { dg-do compile { target { x86_64-*-* && lp64 } } } */
/* { dg-options "-mno-80387" } */

struct L
{
  long double x;
};
struct L g;
__attribute__ ((noipa)) void
accept_value (struct L p)
{
  g = p;
}
int
main ()
{
  struct L l;
  __builtin_memset (&l, 0, 16);
  accept_value (l);
}
