/* An uninitialized member of a split argument does not make an adjacent one
   undefined.  */
/* { dg-do run } */

#include <string.h>
#include <stdlib.h>
__attribute__ ((noipa)) void
trace (int a, int b, int c)
{
}
struct Arg
{
  unsigned char v;
};
struct In
{
  struct Arg arg;
  int line;
};
struct Out
{
  struct Arg arg;
  unsigned char code;
};
static inline void
encode (void *out, int code, struct In in)
{
  struct Out op;
  int n = in.line;
  op.code = code;
  op.arg = in.arg;
  trace (n, 1, 2);
  trace (n, 3, 4);
  trace (n, 5, 6);
  trace (n, 7, 8);
  memcpy (out, &op, sizeof op);
}
__attribute__ ((noipa)) void
f (unsigned char *out, int c, int n)
{
  struct In none, five = { { 5 }, n };
  none.line = n + 1;
  struct Out w;
  if (c)
    encode (&w, 1, five);
  else
    encode (&w, 0, none);
  memcpy (out, &w, 2);
}
int
main (void)
{
  unsigned char b[2];
  f (b, 0, 0);
  if (b[1] != 0)
    abort ();
  f (b, 1, 0);
  if (b[1] != 1 || b[0] != 5)
    abort ();
}
