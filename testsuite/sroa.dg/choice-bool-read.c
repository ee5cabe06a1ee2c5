/* A bool is read from one target while the other holds a larger number.  */
/* { dg-do run } */

#include "check.h"

union flag
{
  _Bool is_set;
  unsigned char count;
};

OPAQUE int
count_set (const int *picks, int n, unsigned char junk)
{
  union flag a = { .count = junk }, b = { .is_set = 1 }, *p = &b;
  int sum = 0;
  for (int i = 0; i < n; i++)
    {
      sum += p->is_set;
      if (picks[i])
        p = &a, a.is_set = picks[i] > 1;
    }
  return sum + a.count;
}

int
main (void)
{
  static const int picks[] = { 0, 0, 1, 2, 0 };
  CHECK (count_set (picks, 2, 0x54) == 2 + 0x54);
  CHECK (count_set (picks, 5, 0x54) == 5);
  return 0;
}

/* No select may see a bool that could be neither 0 nor 1.  */
/* { dg-final { scan-tree-dump-not {\(_Bool\) a\$} "sroa" } } */
