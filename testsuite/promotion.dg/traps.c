/* No store on a path on which the source makes none, and no load from a page
   that it does not access.  */
/* { dg-do run } */

#include <stddef.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

struct state
{
  unsigned key, count, last;
};

/* COUNT is a counter and LAST is not: their write-backs have different
   conditions.  */
[[gnu::noipa]] void
store_conditionally (struct state *s, unsigned char *bytes, int n)
{
  for (int i = 0; i < n; i++)
    {
      unsigned byte = bytes[i];
      bytes[i] = byte ^ s->key ^ s->last ^ s->count;
      if (__builtin_expect (byte != 0, 1))
        {
          s->count++;
          s->last = byte * s->last;
        }
    }
}

/* Only KEY is accessed in every iteration.  */
[[gnu::noipa]] void
load_conditionally (struct state *s, unsigned char *bytes, int n)
{
  for (int i = 0; i < n; i++)
    {
      unsigned byte = bytes[i];
      bytes[i] = byte ^ s->key;
      if (byte)
        s->last = s->last * 3 + byte;
    }
}

[[gnu::noipa]] void
use_optional_object (struct state *s, unsigned char *bytes, int n)
{
  for (int i = 0; i < n; i++)
    if (bytes[i])
      bytes[i] = s->count++;
}

struct handle
{
  struct state *state;
};

/* The pointer is valid only between the two stores to TARGETS.  */
[[gnu::noipa]] void
use_overwritten_pointer (struct handle *h, void **targets, struct state *valid,
                         int n)
{
  for (int i = 0; i < n; i++)
    {
      __builtin_memcpy (targets[i], &valid, sizeof valid);
      h->state->count += 1;
      h->state->last = h->state->last * 3 + 1;
      __builtin_memset (targets[i], 0, sizeof valid);
    }
}

int
main (void)
{
  long page_size = sysconf (_SC_PAGESIZE);
  char *page = mmap (nullptr, 2 * page_size, PROT_NONE,
                     MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  mprotect (page, page_size, PROT_READ);
  unsigned char zeros[40] = {};
  store_conditionally ((struct state *)page, zeros, 40);
  load_conditionally ((struct state *)(page + page_size - sizeof (unsigned)),
                      zeros, 40);
  use_optional_object (nullptr, zeros, 40);

  struct state state = {};
  struct handle handle = {};
  void *targets[40];
  for (int i = 0; i < 40; i++)
    targets[i] = &handle;
  use_overwritten_pointer (&handle, targets, &state, 40);
  if (state.count != 40)
    abort ();
}

/* { dg-final { scan-tree-dump "deferred: 'last', 'count'\n  flagged: 'last'\n" "sroaloops-details" { target lp64 } } } */
/* { dg-final { scan-tree-dump "\n  page test: 'last'" "sroaloops-details" } } */
/* { dg-final { scan-tree-dump-times "Transformation \\d+: loop-promotion" 4 "sroaloops-details" } } */
