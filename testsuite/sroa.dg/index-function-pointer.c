/* A select between a function's address and a void pointer has one type.  */
/* { dg-do run } */

__attribute__ ((noipa)) long
g (unsigned i, int (*fn) (void), void *y, void *z)
{
  void *t[2] = { y, z };
  t[i] = (void *)fn;
  return (char *)t[0] - (char *)t[1];
}
int
main (void)
{
  return g (0, 0, 0, 0) != 0;
}
