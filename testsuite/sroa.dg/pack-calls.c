/* Packed arguments keep their values: on the stack, through "...", and in
   other calling conventions.  */
/* { dg-do run } */

#include "check.h"
#include <stdarg.h>

#ifdef __x86_64__
#define OTHER __attribute__ ((ms_abi))
#else
#define OTHER
#endif
struct v2
{
  float x, y;
};
struct v3
{
  float x, y, z;
};
struct odd
{
  char c[3];
};
struct seven
{
  char c[7];
};

OPAQUE struct v3
many (struct v3 a, struct v3 b, struct v3 c, struct v3 d, struct v3 e,
      struct v2 f, struct v3 g)
{
  return (struct v3){ a.x + e.y + f.y, b.y + e.z + g.x, c.z + d.x + g.z };
}

OPAQUE float
dots (int n, ...)
{
  va_list list;
  va_start (list, n);
  struct v3 a = va_arg (list, struct v3);
  struct v2 b = va_arg (list, struct v2);
  struct seven s = va_arg (list, struct seven);
  va_end (list);
  return a.y + a.z + b.y + s.c[6];
}

OPAQUE OTHER struct odd
other_odd (struct odd a, struct v2 b)
{
  return (struct odd){ { a.c[2], (char)b.y, a.c[0] } };
}

OPAQUE OTHER struct v2
other_pair (struct v3 a)
{
  return (struct v2){ a.z, a.x };
}

OPAQUE void
check (float k)
{
  struct v3 v = { k, k + 1, k + 2 };
  struct v2 w = { k * 10, k * 20 };
  struct v3 r = many (v, v, v, v, v, w, v);
  CHECK (r.x == 23 && r.y == 6 && r.z == 7);
  CHECK (dots (0, v, w, (struct seven){ { 1, 2, 3, 4, 5, 6, (char)k } })
         == 26);
  struct odd o = other_odd ((struct odd){ { (char)k, 2, 3 } }, w);
  CHECK (o.c[0] == 3 && o.c[1] == 20 && o.c[2] == 1);
  struct v2 p = other_pair (v);
  CHECK (p.x == 3 && p.y == 1);
}

int
main (void)
{
  check (1);
}

/* { dg-final { scan-tree-dump "packed 'r'" "sroa-details" { target { x86_64-*-* && lp64 } } } } */
