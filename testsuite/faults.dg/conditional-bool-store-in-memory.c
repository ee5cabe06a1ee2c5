/* As in conditional-bool-store.c, but the union stays in memory, and GCC's own
   store motion would lose the bits.  */
/* { dg-do run } */

#include <stdlib.h>
#define KERNEL __attribute__ ((noipa))
typedef struct
{
  union
  {
    bool b;
    unsigned short w;
  } u;
  int tag;
} tagged;
KERNEL tagged
create_value (void)
{
  return (tagged){ .u.w = 0xf6f6 };
}
KERNEL int
get_word (tagged s)
{
  return s.u.w;
}
KERNEL int
clear_flag (tagged *p, int *c, int n)
{
  tagged v = create_value (), a;
  a.u.w = n;
  a.tag = 0;
  if (n > 20)
    a = v;
  for (int i = 0; i < n; i++)
    {
      c[i] = a.tag ? a.u.b : a.u.w;
      if (v.tag)
        v.u.b = false;
    }
  return get_word (v);
}
int
main ()
{
  tagged s = create_value ();
  int c[9] = {};
  if (clear_flag (&s, c, 9) != 0xf6f6)
    abort ();
}
