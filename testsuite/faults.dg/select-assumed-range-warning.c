/* An assumption that holds in the whole function still limits the output.  */
/* { dg-options "-O2 -Wall" } */

#include <stdio.h>
void emit (const char *);
int select_month (const int *values, int count, unsigned char month, int *out)
{
  if (month < 1 || month > 12) __builtin_unreachable ();
  int n = 0;
  for (int i = 0; i < count; i++)
    if (values[i] < month)
      out[n++] = values[i];
  char text[3];
  sprintf (text, "%d", month);
  emit (text);
  return n;
}

/* { dg-final { scan-tree-dump {Transformation \d+: adaptive} "gsalower-details" } } */
