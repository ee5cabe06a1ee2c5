/* Padding that the program initializes or reads as bytes is copied.  */
/* { dg-do run } */
/* { dg-options "-O2 -fno-tree-sra" } */

#include "check.h"

struct holes
{
  char tag;
  long value;
};

OPAQUE void
cleared (struct holes *out, long v)
{
  struct holes a, b;
  memset (&a, 0, sizeof a);
  a.tag = 1;
  a.value = v;
  b = a;
  *out = b;
}

OPAQUE void
bytewise (void *out, const void *in)
{
  struct holes a;
  memcpy (&a, in, sizeof a);
  a.tag++;
  memcpy (out, &a, sizeof a);
}

int
main (void)
{
  union
  {
    struct holes h;
    char bytes[sizeof (struct holes)];
  } a, b;
  memset (&a, 7, sizeof a);
  bytewise (&b, &a);
  CHECK (b.bytes[0] == 8 && b.bytes[1] == 7 && b.bytes[3] == 7);
  cleared (&a.h, 5);
  CHECK (a.bytes[1] == 0 && a.bytes[3] == 0);
}
