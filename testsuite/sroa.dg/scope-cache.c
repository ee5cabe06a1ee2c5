/* A local in a duplicated scope keeps its stack slot when promotion removes
   every reference to it.  */
/* { dg-do run } */
/* { dg-options "-O2" } */

#include <stdlib.h>
#define APART __attribute__ ((noinline))
struct s
{
  union
  {
    unsigned n;
    unsigned char b[4];
  };
  char buf[124];
};
static struct s *cur;
static volatile int sink;
APART static void
overwrite_bytes (void)
{
  for (int i = 0; i < 124; i++)
    cur->buf[i] = 1;
}
APART static void
set (char *t)
{
  for (int i = 0; i < 128; i++)
    t[i] = 7;
}
__attribute__ ((noipa)) int
f (int n)
{
  int r = 0;
#pragma GCC unroll 2
  for (int k = 0; k < 2; k++)
    {
      struct s s;
      cur = &s;
      if (k == 0)
        {
          s.n = 0;
          for (int i = 0; i < n; i++)
            {
              s.n += sink;
              if (s.n == 1234)
                overwrite_bytes ();
            }
          sink = s.n;
        }
      else
        {
          char t[128];
          set (t);
          overwrite_bytes ();
          s.n = 0;
          int i = 0;
          do
            {
              s.n += sink;
              s.b[1] ^= i;
            }
          while (++i < n);
          sink = s.n;
          r = t[n];
        }
    }
  return r;
}
int
main (void)
{
  if (f (10) != 7)
    abort ();
  return 0;
}
