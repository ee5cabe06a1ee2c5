/* No store is added after the address escapes: here it would fault.  */
/* { dg-do run } */

#include "check.h"
#include <sys/mman.h>
#include <unistd.h>

enum
{
  PAGE = 65536
};
struct __attribute__ ((aligned (PAGE))) shared
{
  long rare;
  char rest[PAGE - sizeof (long)];
};
static struct shared *kept;

OPAQUE void
publish (struct shared *s)
{
  kept = s;
}

OPAQUE void
protect (int how)
{
  CHECK (mprotect (kept, PAGE, how) == 0);
}

OPAQUE long
f (const int *p, int n)
{
  struct shared s;
  s.rare = 1;
  publish (&s);
  protect (PROT_READ);
  long sum = 0;
  for (int i = 0; i < n; i++)
    {
      if (p[i] < 0)
        s.rare++;
      sum += s.rare * p[i];
      sum ^= s.rare;
      if (__builtin_expect_with_probability (p[i] == 2, 0, 0.99))
        protect (PROT_READ);
    }
  protect (PROT_READ | PROT_WRITE);
  return sum;
}

int
main (void)
{
  const int p[] = { 1, 2, 4 };
  CHECK (f (p, 3) == 6);
}

/* { dg-final { scan-tree-dump "in registers, written through" "sroa-details" } } */
