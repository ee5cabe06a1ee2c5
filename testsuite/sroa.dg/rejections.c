/* Variables that require memory are rejected, and the dump gives the
   reason.  */
/* { dg-do compile } */

#include "check.h"
#include <setjmp.h>
#include <stdarg.h>

struct pair
{
  int a, b;
};
int *kept;
jmp_buf where;

int
stored (void)
{
  struct pair s = { 1, 2 };
  kept = &s.b;
  __asm__ volatile ("" ::: "memory");
  return s.a;
}

int
qualified (void)
{
  volatile struct pair s = { 1, 2 };
  return s.a;
}

int
member (const int *p)
{
  struct
  {
    int a;
    volatile int b;
  } s;
  s.a = *p;
  s.b = 2;
  return s.a + s.b;
}

int
assembly (int a)
{
  struct pair s = { a, 2 };
  __asm__ ("" : "+m"(s.a));
  return s.a + s.b;
}

int
beyond (int c)
{
  struct pair s = { c, 2 };
  return c == 77 ? ((int *)&s)[5] : s.a;
}

int
jumps (int a)
{
  struct pair s = { a, 2 };
  if (setjmp (where))
    s.a++;
  return s.a;
}

/* { dg-final { scan-tree-dump "rejected: its address escapes at line" "sroa-details" } } */
/* { dg-final { scan-tree-dump "rejected: it is volatile\n" "sroa-details" } } */
/* { dg-final { scan-tree-dump {rejected: it is a memory operand of an asm[^\n]*\n +__asm__} "sroa-details" } } */
/* { dg-final { scan-tree-dump "rejected: an access is out of bounds" "sroa-details" } } */
/* { dg-final { scan-tree-dump "rejected: the function has a call that returns twice" "sroa-details" } } */
/* { dg-final { scan-tree-dump-not "Transformation" "sroa-details" } } */
