/* The result of a tail call is not packed.  */
/* { dg-do compile } */

#include "check.h"

struct three
{
  short a, b, c;
};
struct three other (int);

struct three
f (int a)
{
  struct three t = other (a + 1);
  return t;
}

/* { dg-final { scan-assembler {jmp\s+other} { target { x86_64-*-* && lp64 } } } } */
/* { dg-final { scan-tree-dump-not "packed 't'" "sroa-details" } } */
