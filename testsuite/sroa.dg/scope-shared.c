/* Locals with disjoint live ranges still share a stack slot.  */
/* { dg-do compile } */
/* { dg-options "-Wframe-larger-than=6000" } */

void fill (char *);
void use (long);

static inline __attribute__ ((always_inline)) long
length (int skip)
{
  char text[4000], *at = text + skip;
  fill (at);
  return at[at[0] & 3];
}

void
f (int n)
{
  use (length (n));
  use (length (n + 1));
}
