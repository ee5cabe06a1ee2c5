/* A key on the heap, and a free that aborts unless it has been zeroized.  Link
   with -Wl,--wrap=free.  */

#include <stdlib.h>
#include <string.h>

struct key
{
  unsigned char bytes[32];
};

static struct key *secret;

__attribute__ ((noipa)) static void
load_key (struct key *key)
{
  memset (secret = key, 0x5a, sizeof *key);
}

void __real_free (void *);

__attribute__ ((used, noipa)) void
__wrap_free (void *block)
{
  if (block && block == secret)
    {
      for (size_t i = 0; i < sizeof *secret; i++)
        if (secret->bytes[i])
          abort ();
      secret = 0;
    }
  __real_free (block);
}
