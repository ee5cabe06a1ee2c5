/* Small aggregates cross calls in registers, and tail calls stay.  */
/* { dg-do compile { target { x86_64-*-* && lp64 } } } */
/* { dg-options "-std=c++17" } */

#include "check.h"
#include <optional>

struct Three
{
  char a, b, c;
};
struct Twelve
{
  int a, b;
  short c;
};
struct Four
{
  float a, b, c, d;
};

std::optional<int>
maybe (int a, bool b)
{
  if (b)
    return a;
  return {};
}

std::optional<double>
real (double a, bool b)
{
  if (b)
    return a;
  return {};
}

Three
three (char a)
{
  return { a, 2, a };
}

Twelve
twelve (int a, short c)
{
  return { a, a + 1, c };
}

Four
four (Four f)
{
  return { f.a + 1, f.b + 1, f.c + 1, f.d + 1 };
}

int
read (Twelve t IN_REGISTERS)
{
  return t.a + t.b + t.c;
}
Twelve elsewhere (Twelve);

Twelve
forward (int a)
{
  return elsewhere ({ a, 1, 2 });
}

/* { dg-final { scan-tree-dump {Transformation \d+: pack} "sroa-details" { target { x86_64-*-* && lp64 } } } } */
/* { dg-final { scan-assembler-not {mov[bwl]\s+[^,]*, -?\d*\(%rsp\)} { target { x86_64-*-* && lp64 } } } } */
/* { dg-final { scan-assembler-not {mov(aps|q)\s+-\d+\(%rsp\), %xmm} { target { x86_64-*-* && lp64 } } } } */
