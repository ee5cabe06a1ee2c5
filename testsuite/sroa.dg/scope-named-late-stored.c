/* A duplicated scope uses a stored address before any reference to its
   local.  */
/* { dg-do run } */
/* { dg-options "-O2" } */

#include <stdlib.h>
#define APART __attribute__ ((noinline))
static char *cur;
APART static void
overwrite_bytes (void)
{
  for (int i = 0; i < 100; i++)
    cur[i] = 1;
}
APART static void
set (char *t)
{
  for (int i = 0; i < 128; i++)
    t[i] = 7;
}
APART static int
get (char *t)
{
  int r = 0;
  for (int i = 0; i < 128; i++)
    r += t[i];
  return r;
}
struct view
{
  char *p;
  long n;
};
__attribute__ ((noipa)) int
f (int k)
{
  int r = 0;
#pragma GCC unroll 2
  for (int i = 0; i < 2; i++)
    {
      char a[128];
      {
        struct view s = { a, 8 }, u;
        __builtin_memcpy (&u, &s, sizeof s);
        cur = u.p + k;
      }
      if (i == 1)
        {
          char t[128];
          set (t);
          overwrite_bytes ();
          r += get (t);
        }
      set (a);
      r += get (a);
    }
  return r;
}
int
main ()
{
  if (f (0) != 3 * 7 * 128)
    abort ();
}
