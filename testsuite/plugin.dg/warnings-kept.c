/* Real bugs are still reported, under the user's names.
   { dg-options "-Wall -Wextra" } */

#include <string.h>

struct pair
{
  int a, b;
};

void use (int);

int
never_set (int n)
{
  struct pair pair;
  pair.a = n;
  return pair.a + pair.b; /* { dg-warning "pair.b. is used uninit" } */
}

void
sometimes_set (int n, int m)
{
  struct pair pair;
  if (n)
    pair.b = m * m;
  use (0);
  use (pair.b); /* { dg-warning "pair.b. may be used uninit" } */
}

int
past_the_end (int n)
{
  int lanes[2] = { n, n };
  int i = 2;
  use (lanes[n & 1]);
  return lanes[i]; /* { dg-warning "above array bounds" } */
}

int
overrun (const char *text)
{
  char name[4];
  memcpy (name, text, 7); /* { dg-warning "overflows|out of the bounds" } */
  return name[1];
}

char eight[8];

int
over_read (void)
{
  int three[3];
  memcpy (three, eight, 12); /* { dg-warning "reading|out of the bounds" } */
  return three[0] + three[2];
}

long
overrun_by_length (const char *text, size_t n)
{
  long long word;
  n = n % 4 + 9;
  memcpy (&word, text, n); /* { dg-warning "overflows|out of the bounds" } */
  return word;
}

int
compared_unset (int n)
{
  char unset[3], set[3] = { 1, 2, n };
  return !memcmp (unset, set, 3); /* { dg-warning "unset. .* used uninit" } */
}

/* Copying what is partly initialized is not a bug.  */
struct pair
partly_set (int n)
{
  struct pair first, second;
  first.a = n;
  second = first;
  return second;
}
