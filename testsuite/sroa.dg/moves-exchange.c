/* An exchange through two short memcpy pairs stays an exchange.  */
/* { dg-do run } */

#include <string.h>
struct s
{
  float x, y;
};
__attribute__ ((noipa)) float
f (float p, float q, int n)
{
  struct s a = { p, 1 }, b = { q, 2 };
  for (int i = 0; i < n; i++)
    {
      unsigned long long t, u;
      memcpy (&t, &a, 8);
      memcpy (&u, &b, 8);
      memcpy (&a, &u, 8);
      memcpy (&b, &t, 8);
    }
  return a.x * 10 + b.x;
}
int
main (void)
{
  return f (3, 4, 1) != 43;
}
