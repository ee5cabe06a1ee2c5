/* An object that only some iterations access is loaded only after one has, and
   not after a call that may have unmapped it.  */
/* { dg-do run } */
/* { dg-final { scan-tree-dump-times "during the loop" 3 "sroaloops-details" { target lp64 } } } */

#include <stdlib.h>
#include <sys/mman.h>

struct state
{
  unsigned count, checksum;
};

constexpr int LENGTH = 64;

[[gnu::noipa]] void
number_nonzero (struct state *s, unsigned char *bytes, int n)
{
  for (int i = 0; i < n; i++)
    if (bytes[i])
      {
        s->checksum = s->checksum * 3 + bytes[i];
        bytes[i] = ++s->count;
      }
}

[[gnu::noipa, gnu::cold]] static void
release_state (struct state *s)
{
  munmap (s, sizeof *s);
}

[[gnu::noipa]] void
number_until_release (struct state *s, unsigned char *bytes, int n)
{
  for (int i = 0; i < n; i++)
    if (bytes[i])
      {
        s->checksum = s->checksum * 3 + bytes[i];
        bytes[i] = ++s->count;
        if (bytes[i] == 10)
          release_state (s);
      }
}

/* A store to BYTES may change *HANDLE, so the address is compared too.  */

[[gnu::noipa]] void
number_through_handle (struct state **handle, unsigned char *bytes, int n)
{
  for (int i = 0; i < n; i++)
    {
      struct state *s = *handle;
      if (bytes[i])
        s->checksum = s->checksum * 3 + ++s->count;
      bytes[i] = s != nullptr;
    }
}

int
main (void)
{
  unsigned char bytes[LENGTH] = {};
  number_through_handle (&(struct state *){}, bytes, LENGTH);
  number_nonzero (nullptr, bytes, LENGTH);
  number_until_release (nullptr, bytes, LENGTH);

  struct state *s = mmap (nullptr, sizeof *s, PROT_READ | PROT_WRITE,
                          MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  for (int i = 5; i < 15; i += 2)
    bytes[i] = 1;
  number_nonzero (s, bytes, LENGTH);
  if (s->count != 5 || s->checksum != 121 || bytes[13] != 5)
    abort ();
  number_until_release (s, bytes, LENGTH);
  return bytes[13] != 10;
}
