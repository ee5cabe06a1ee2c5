/* The pointer given to realloc is used only if that failed.  */
/* { dg-options "-Wall" } */

#include <stdlib.h>
void use (void *);
void
f (int *a, int *b, int n, char **v, char *d)
{
  for (int i = 0; i < n; i++)
    {
      int x = a[i], y = b[i];
      char *p = v[i], *q = realloc (p, 9);
      use (q);
      if (x < y && !q)
        d = p;
      use (d);
    }
}

void
derived (int *a, int *b, int n, char **v, char *d)
{
  for (int i = 0; i < n; i++)
    {
      int x = a[i], y = b[i];
      char *p = v[i], *cur = p + x;
      use (cur);
      char *q = reallocarray (p, 9, 100);
      use (q);
      if (x < y && !q)
        d = cur;
      use (d);
    }
}
