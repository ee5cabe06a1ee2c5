/* A double that sometimes holds an integer keeps its top bit.  */
/* { dg-do run } */
/* { dg-options "-ffast-math" } */

#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#define APART __attribute__ ((noipa))
struct slot
{
  int kind;
  double payload;
};
APART void
s (void)
{
}
APART void
make (int kind, int c, double x, struct slot *out)
{
  struct slot t;
  int64_t zero = 0, least = INT64_MIN;
  t.kind = kind;
  if (kind)
    t.payload = x;
  else if (c)
    {
      s ();
      memcpy (&t.payload, &least, 8);
    }
  else
    memcpy (&t.payload, &zero, 8);
  s ();
  memcpy (out, &t, sizeof t);
}
APART int64_t
through (int kind, int c, double x, double *out)
{
  struct slot t;
  int64_t zero = 0, least = INT64_MIN, r;
  t.payload = x;
  if (kind)
    *out = t.payload * 2;
  if (c)
    {
      s ();
      memcpy (&t.payload, &least, 8);
    }
  else
    memcpy (&t.payload, &zero, 8);
  s ();
  memcpy (&r, &t.payload, 8);
  return r;
}
int
main (void)
{
  for (int c = 0; c < 2; c++)
    {
      struct slot o;
      double d;
      int64_t got, want = c ? INT64_MIN : 0;
      make (0, c, 1, &o);
      memcpy (&got, &o.payload, 8);
      if (got != want || through (0, c, 1, &d) != want)
        abort ();
    }
}
