/* A sign conversion of an uninitialized byte does not make an adjacent one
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
#define BULK(n)                                                               \
  t (n, 1, 2);                                                                \
  t (n, 3, 4);                                                                \
  t (n, 5, 6);                                                                \
  t (n, 7, 8);
struct Op
{
  char arg;
  u8 code;
};
static inline void
encode (void *out, int code, const u8 *arg, int n)
{
  struct Op op;
  op.code = code;
  op.arg = *arg;
  BULK (n) memcpy (out, &op, 2);
}
NI void
f (u8 *out, int c, int n)
{
  u8 none, five = 5;
  unsigned short w;
  if (c)
    encode (&w, 1, &five, n);
  else
    encode (&w, 0, &none, n + 1);
  memcpy (out, &w, 2);
}
int
main (void)
{
  u8 b[2];
  f (b, 0, 0);
  if (b[1] != 0)
    abort ();
  f (b, 1, 0);
  if (b[1] != 1 || b[0] != 5)
    abort ();
}
