/* A table must not name what the linker may drop with an inline function.  */
/* { dg-do run } */

static int
a (int x)
{
  return x + 1;
}
static int
b (int x)
{
  return x * 3;
}
static int
c (int x)
{
  return x - 7;
}
static int
d (int x)
{
  return x ^ 9;
}
static int
e (int x)
{
  return x << 2;
}
__attribute__ ((noinline)) inline int
run (int i, int x)
{
  int (*t[]) (int) = { a, b, c, d, e };
  return t[i](x);
}
int
main (int n, char **)
{
  return run (n, 2) != 6;
}
