/* An object behind a member that only some iterations access is loaded once
   one has, and only if the member still points to it.  */
/* { dg-do run } */
/* { dg-final { scan-tree-dump-times "promoted: 'state', 'checksum', 'count'" 2 "sroaloops-details" { target lp64 } } } */

#include <stdlib.h>
#include <sys/mman.h>

struct state
{
  unsigned long checksum, count;
};

struct handle
{
  struct state *state;
};

constexpr int LENGTH = 64;

[[gnu::noipa]] void
number_nonzero (struct handle *h, const int *input, unsigned char **targets,
                int n)
{
  for (int i = 0; i < n; i++)
    if (input[i])
      {
        h->state->checksum = h->state->checksum * 3 + input[i];
        *targets[i] = ++h->state->count;
      }
}

[[gnu::noipa, gnu::cold]] static void
release_state (struct state *s)
{
  munmap (s, sizeof *s);
}

[[gnu::noipa]] void
number_until_release (struct handle *h, const int *input,
                      unsigned char **targets, int n)
{
  for (int i = 0; i < n; i++)
    if (input[i])
      {
        h->state->checksum = h->state->checksum * 3 + input[i];
        *targets[i] = ++h->state->count;
        if (input[i] == 2)
          release_state (h->state);
      }
}

int
main (void)
{
  int input[LENGTH] = {};
  unsigned char bytes[LENGTH], *targets[LENGTH];
  for (int i = 0; i < LENGTH; i++)
    targets[i] = &bytes[i];
  number_nonzero (nullptr, input, targets, LENGTH);
  number_nonzero (&(struct handle){}, input, targets, LENGTH);

  /* The store of the last nonzero input makes the member an invalid
     pointer.  */
  for (int last = 0; last < 8; last++)
    {
      struct state state = { .count = 100 };
      struct handle handle = { &state };
      input[last] = 1;
      targets[last]
          = (unsigned char *)&handle
            + (__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ ? sizeof handle - 1
                                                         : 0);
      number_nonzero (&handle, input, targets, LENGTH);
      targets[last] = &bytes[last];
      if (state.count != 101U + last)
        abort ();
    }

  struct handle handle
      = { mmap (nullptr, sizeof (struct state), PROT_READ | PROT_WRITE,
                MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) };
  input[8] = 2;
  number_until_release (&handle, input, targets, LENGTH);
  return bytes[8] != 9;
}
