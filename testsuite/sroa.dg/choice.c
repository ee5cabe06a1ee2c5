/* Loads, stores and copies are rewritten through nested and loop-carried
   pointer PHIs.  */
/* { dg-do run } */

#include "check.h"

struct pair
{
  int x, y;
};

OPAQUE int
nested (int c, int d, int *out)
{
  struct pair a IN_REGISTERS = { 1, 2 }, b IN_REGISTERS = { 3, 4 };
  int *p = c ? &a.x : &b.y;
  int *q = d ? p : &a.y;
  *out = 0;
  int before = *q;
  a.x = 50;
  *p += 100;
  return before * 1000 + *q;
}

OPAQUE int
carried (const char *moves)
{
  struct pair a IN_REGISTERS = { 0, 1 }, b IN_REGISTERS = { 0, 2 },
                c IN_REGISTERS = { 0, 3 };
  struct pair *p = &a;
  for (; *moves; moves++)
    {
      p->x += p->y;
      if (*moves == 'b')
        p = &b;
      else if (*moves == 'c')
        p = &c;
    }
  return a.x * 100 + b.x * 10 + c.x;
}

OPAQUE int
whole (int c, struct pair *io)
{
  struct pair a IN_REGISTERS = { 1, 2 }, b IN_REGISTERS = { 3, 4 };
  struct pair *p = c ? &a : &b;
  a.y = io->x;
  struct pair old = *p;
  *p = *io;
  *io = old;
  return a.x * 10 + b.x;
}

OPAQUE int
mixed (int c, const int *outside)
{
  struct pair a IN_REGISTERS = { c * 2, 2 };
  const int *p = c ? &a.x : outside;
  return *p;
}

int
main (void)
{
  int out;
  struct pair io = { 7, 8 };
  CHECK (nested (1, 1, &out) == 1150 && nested (0, 1, &out) == 4104
         && nested (1, 0, &out) == 2002);
  CHECK (carried (".b.c.") == 243);
  CHECK (whole (1, &io) == 73 && io.x == 1 && io.y == 7 && whole (0, &io) == 11
         && io.y == 4);
  CHECK (mixed (4, 0) == 8 && mixed (0, &io.y) == 4);
}

/* { dg-final { scan-tree-dump {Transformation \d+: pointer-choice} "sroa-details" } } */
