/* Accesses to other memory keep the alias type and alignment of the copy.  */
/* { dg-do compile } */
/* { dg-options "-fno-tree-sra" } */

#include "check.h"

struct pair
{
  int a, b;
};
struct __attribute__ ((packed)) odd
{
  char c;
  struct pair p;
};
typedef int ints __attribute__ ((vector_size (16)));

int
typed (const struct pair *p)
{
  struct pair v = *p;
  v.a++;
  return v.a * v.b;
}

ints
bytes (const char *p)
{
  struct
  {
    ints x, y;
  } v;
  memcpy (&v, p, sizeof v);
  return v.x * v.y;
}

/* { dg-final { scan-tree-dump {MEM <int> \[\(const struct pair \*\)p_\d+\(D\) \+ 4B\]} "sroa" } } */
/* { dg-final { scan-tree-dump {\[\(char \* \{ref-all\}\)p_\d+\(D\) \+ 16B\]} "sroa" { target { x86_64-*-* && lp64 } } } } */
/* { dg-final { scan-assembler-not {movdqa\s+(16)?\(%rdi\)} { target { x86_64-*-* && lp64 } } } } */
