/* A lookup must not hide the range of an argument of sprintf.  On i686 plain
   GCC does not find that range either.  */
/* { dg-do compile { target { ! ia32 } } } */
/* { dg-options "-O2 -Wall" } */

#include <stdio.h>
void
print_codes (const unsigned char *p)
{
  for (;; p++)
    {
      int c = *p;
      if (!((c >= '0' && c <= '9') || (c >= 'A' && c <= 'Z') || c == '_'))
        break;
      char buffer[3];
      sprintf (buffer, "%d", c);
      puts (buffer);
    }
}
