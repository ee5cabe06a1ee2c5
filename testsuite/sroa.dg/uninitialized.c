/* A real use of an uninitialized member is reported under its own name.  */
/* { dg-do compile } */
/* { dg-options "-Wall" } */

#include "check.h"

struct pair
{
  int a, b;
};
int g (void);

int
f (int c)
{
  struct pair s;
  s.a = 1;
  if (g ())
    s.b = g ();
  g ();
  return s.a + s.b; /* { dg-warning "s\\.b.* may be used uninitialized" } */
}
