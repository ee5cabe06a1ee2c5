/* Merging into an uninitialized word is not a use of that word.  */
/* { dg-do compile } */
/* { dg-options "-Wall" } */

#include <string.h>
double
f (const char *p, unsigned char shift)
{
  union
  {
    double d;
    unsigned char uc[8];
    unsigned short us[4];
  } du;
  memcpy (du.uc, p, 1u << (shift & 3));
  return shift == 3 ? du.d : du.us[0];
}
