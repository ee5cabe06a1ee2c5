/* A member that GCC's late SRA finds uninitialized does not make an adjacent
   one undefined.  */
/* { dg-do run } */
/* { dg-options "-fno-ipa-sra -fno-early-inlining" } */

#include <string.h>
#include <stdlib.h>
struct Arg
{
  unsigned char v;
};
struct In
{
  struct Arg arg;
  int line;
  long a, b;
};
struct Out
{
  struct Arg arg;
  unsigned char code;
};
__attribute__ ((noipa)) struct In
next (int n)
{
  struct In r = { { 7 }, n };
  return r;
}
__attribute__ ((noipa)) void
show (struct In i)
{
}
__attribute__ ((noipa)) void
t (int i)
{
}
static inline void
fill (struct Out *op, const struct In *in)
{
  op->arg = in->arg;
  op->code = 0;
  t (in->line);
  t (2);
  t (3);
  t (4);
  t (5);
  t (6);
}
__attribute__ ((noipa)) void
f (unsigned char *out, int c, int n)
{
  struct In in;
  struct Out op;
  unsigned short w;
  in.line = n;
  if (c)
    {
      t (1);
      w = 0x105;
    }
  else
    {
      fill (&op, &in);
      memcpy (&w, &op, 2);
    }
  memcpy (out, &w, 2);
  for (int i = 0; i < n; i++)
    {
      in = next (i);
      show (in);
    }
  if (n > 0)
    {
      t (in.arg.v);
      in.arg.v = n;
      show (in);
      fill (&op, &in);
    }
}
int
main (void)
{
  unsigned char b[2];
  f (b, 0, 0);
  if (b[1])
    abort ();
}
