/* Members stay in registers between calls that read, write, capture or throw.
 */
/* { dg-do run } */

#include "check.h"

struct State
{
  long sum, count;
};
static State *kept;
static long seen;

OPAQUE void
read_value (const State &s)
{
  seen += s.sum;
}

OPAQUE void
keep (const State &s)
{
  kept = const_cast<State *> (&s);
}

OPAQUE void
modify_state (bool throws)
{
  kept->sum += 1000;
  if (throws)
    throw 1;
}

OPAQUE long
reads (const int *p, int n, char *out)
{
  State s{ 0, 0 };
  for (int i = 0; i < n; i++)
    {
      s.sum += p[i];
      s.count++;
      out[i] = 0;
      if (__builtin_expect (p[i] == 3, 0))
        read_value (s);
    }
  return s.sum * s.count;
}

OPAQUE long
captured (const int *p, int n)
{
  State s{ 0, 0 };
  keep (s);
  try
    {
      for (int i = 0; i < n; i++)
        {
          s.sum += p[i];
          s.count += s.sum;
          if (__builtin_expect (p[i] > 2, 0))
            modify_state (p[i] == 4);
        }
    }
  catch (int)
    {
      return -s.sum;
    }
  return s.sum + s.count;
}

OPAQUE long
aliased (const int *p, int n)
{
  State s{ 0, 0 };
  keep (s);
  for (int i = 0; i < n; i++)
    {
      s.sum += p[i];
      s.count += s.sum;
      if (__builtin_expect (p[i] == 2, 0))
        kept->sum *= 10;
    }
  return s.count;
}

__attribute__ ((noinline)) static void
overwrite_memory (State &s, int k)
{
  s.sum = k;
  if (k > 3)
    throw 1;
}

OPAQUE long
unwound (const int *p, int n)
{
  State s{ 0, 0 };
  try
    {
      for (int i = 0; i < n; i++)
        {
          s.sum += p[i];
          s.count += s.sum;
          if (__builtin_expect_with_probability (p[i] > 2, 0, 0.99))
            overwrite_memory (s, p[i]);
        }
    }
  catch (int)
    {
      return -s.sum;
    }
  return s.count;
}

int
main ()
{
  const int p[] = { 1, 2, 3, 4 };
  char out[4];
  CHECK (unwound (p, 3) == 10 && unwound (p, 4) == -4);
  CHECK (reads (p, 4, out) == 40 && seen == 6);
  CHECK (captured (p, 3) == 1016 && captured (p, 4) == -2010
         && aliased (p, 4) == 74);
}

/* { dg-final { scan-tree-dump-times {Transformation \d+: cache} 4 "sroa-details" } } */
