/* Five lowerable PHIs named x, and one named kept that is not.  */

#include "check.h"

int calls;

KERNEL int
count (void)
{
  return ++calls;
}

KERNEL int
diamond (int a, int b)
{
  int x = 2;
  if (a > 0)
    x = b + 1;
  return x;
}

KERNEL int
nested (int a, int b)
{
  int x = 0;
  if (a)
    {
      x = 1;
      if (b)
        x = 2;
      x *= 5;
    }
  return x;
}

KERNEL int
cases (signed char a, int b)
{
  int x;
  switch (a)
    {
    case -128 ... -100:
      x = b;
      break;
    case 1:
    case 5:
      x = -b;
      break;
    case 100 ... 127:
      x = 7;
      break;
    default:
      x = 8;
    }
  return x;
}

/* The call cannot move, but the PHI's operands are there at the join.  */
int __GIMPLE (ssa) KERNEL
in_place (int a, int b)
{
  int x;

__BB(2):
  if (a_1(D) > 5) goto __BB3; else goto __BB4;
__BB(3):
  count ();
  goto __BB4;
__BB(4):
  x_3 = __PHI (__BB2: a_1(D), __BB3: b_2(D));
  return x_3;
}

KERNEL int
not_lowerable (int a)
{
  int kept = 0;
  if (a)
    kept = count ();
  return kept;
}

int
main (void)
{
  CHECK (diamond (1, 5) == 6 && diamond (0, 5) == 2);
  CHECK (nested (0, 1) == 0 && nested (1, 0) == 5 && nested (1, 1) == 10);
  CHECK (cases (-128, 3) == 3 && cases (-100, 3) == 3 && cases (-99, 3) == 8);
  CHECK (cases (1, 3) == -3 && cases (5, 3) == -3 && cases (3, 3) == 8);
  CHECK (cases (99, 3) == 8 && cases (127, 3) == 7);
  CHECK (not_lowerable (0) == 0 && not_lowerable (1) == 1);
  CHECK (in_place (9, 4) == 4 && in_place (1, 4) == 1 && calls == 2);
  return 0;
}
