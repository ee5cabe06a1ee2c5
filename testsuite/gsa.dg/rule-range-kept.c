/* A select has the range of its PHI, so no false warning appears.  */
/* { dg-options "-Wall" } */

#include <stdio.h>
#include <string.h>
void use (char *);
void
f (const unsigned char *a, const unsigned char *b, int n)
{
  for (int i = 0; i < n; i++)
    {
      char buf[3];
      int x = a[i], y = b[i], m = 0;
      if (x < y && x < 100)
        m = x;
      sprintf (buf, "%d", m);
      use (buf);
    }
}
void
g (const unsigned char *a, const unsigned char *b, int n)
{
  for (int i = 0; i < n; i++)
    {
      char buf[3];
      int x = a[i], y = b[i], m = 0;
      if (x < y && x < 99)
        m = x + 1;
      snprintf (buf, sizeof buf, "%d", m);
      use (buf);
    }
}
