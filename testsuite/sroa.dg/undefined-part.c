/* A byte of an uninitialized element does not make an adjacent one
   undefined.  */
/* { dg-do run } */

#include <string.h>
#include <stdlib.h>
#define NI __attribute__ ((noipa))
typedef unsigned char u8;
NI void
t (int a, int b, int c)
{
}
struct Op
{
  u8 arg, code;
};

NI void
f (u8 *out, int c, int n, u8 *q)
{
  unsigned short w;
  struct
  {
    unsigned x[3];
  } a;
  if (c)
    {
      t (1, 1, 1);
      w = 0x105;
    }
  else
    {
      struct Op op;
      op.code = 0;
      int k = 0;
      for (int i = 0; i < 3; i++)
        {
          k += i * i;
          t (i, i, i);
        }
      a.x[0] = n;
      unsigned y;
      memcpy (&y, a.x + k - 3, 4);
      memcpy (&op.arg, &y, 1);
      memcpy (&w, &op, 2);
    }
  memcpy (out, &w, 2);
}
int
main (void)
{
  u8 b[2], q[64] = { 0 };
  f (b, 0, 0, q);
  if (b[1])
    abort ();
}
