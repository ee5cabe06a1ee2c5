/* After a call, the copy of a loop is entered from a latch of the original.
   An access before that latch shows that an object exists, unless the call
   follows it.  */
/* { dg-do run } */
/* { dg-final { scan-tree-dump-times "during the loop" 2 "sroaloops-details" { target lp64 } } } */
/* Only access_before_call needs a variable for the witness flag.  */
/* { dg-final { scan-tree-dump-times {bool D\.\d+;} 1 "sroaloops-details" { target lp64 } } } */

#include <stdlib.h>
#include <sys/mman.h>

struct state
{
  unsigned count, checksum;
};

constexpr int LENGTH = 64;

[[gnu::noipa, gnu::cold]] static void
reset_checksum (struct state *s)
{
  s->checksum = 0;
}

[[gnu::noipa, gnu::cold]] static void
release_state (struct state *s)
{
  munmap (s, sizeof *s);
}

/* The loop may end before its first access to S.  */

[[gnu::noipa]] void
access_after_call (struct state *s, unsigned char *bytes)
{
  s->checksum = 1;
  for (; *bytes; bytes++)
    {
      *bytes += 1;
      if (bytes[1] == 9)
        reset_checksum (s);
      if (bytes[2] == 99)
        break;
      s->checksum = s->checksum * 3 + *bytes;
      *bytes = ++s->count;
    }
}

[[gnu::noipa]] void
access_before_call (struct state *s, unsigned char *bytes, int n)
{
  s->checksum = 1;
  for (int i = 0; i < n; i++)
    if (bytes[i])
      {
        s->checksum = s->checksum * 3 + bytes[i];
        bytes[i] = ++s->count;
        if (bytes[i] == 10)
          release_state (s);
      }
}

int
main (void)
{
  struct state *s = mmap (nullptr, sizeof *s, PROT_READ | PROT_WRITE,
                          MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  unsigned char bytes[LENGTH] = { 1, 1, 1, 9, 1 };
  access_after_call (s, bytes);
  if (s->count != 5 || s->checksum != 50)
    abort ();
  access_before_call (s, bytes, LENGTH);
  return bytes[4] != 10;
}
