/* Swapped pointers may be compared after the scope of their buffers ends.  */
/* { dg-do run } */

#include <stdlib.h>
struct v
{
  int x, y;
};
volatile int sink;
static inline int
run (int n, int *odd)
{
  struct v a = { 1, 2 }, b = { 0, 0 }, *cur = &a, *next = &b;
  for (int i = 0; i < n; i++)
    {
      next->x = cur->x + cur->y;
      next->y = cur->x;
      struct v *t = cur;
      cur = next;
      next = t;
    }
  *odd = cur != &a;
  return cur->x;
}
__attribute__ ((noipa)) void
note (int x)
{
  sink = x;
}
__attribute__ ((noipa)) int
f (int n)
{
  int odd, r = run (n, &odd);
  if (r > 100)
    note (r);
  if (odd)
    {
      note (1);
      return -r;
    }
  return r;
}
int
main (void)
{
  if (f (3) != -7 || f (2) != 4)
    abort ();
  return 0;
}
