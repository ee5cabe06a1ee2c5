/* A clone for the first callback would also inline the second, which zeroizes.  */
/* { dg-do run } */
/* { dg-options "-O2 -fno-lto -Wl,--wrap=free" } */

#include "support/zeroized-key.h"
unsigned total;
static void add_byte (unsigned char byte) { total = total * 31 + byte; }
static void wipe_key (struct key *key) { memset (key, 0, sizeof *key); }
[[gnu::noinline]] void consume_key (struct key *key, int round_count, void (*visit) (unsigned char), void (*wipe) (struct key *))
{
  for (int r = 0; r < round_count; r++)
    for (int i = 0; i < 32; i++)
      {
        visit (key->bytes[i]);
        visit (key->bytes[i] ^ r);
        visit (key->bytes[31 - i] + r);
      }
  wipe (key);
  free (key);
}
[[gnu::noipa]] void run_test (int round_count)
{
  struct key *key = malloc (sizeof *key);
  load_key (key);
  consume_key (key, round_count, add_byte, wipe_key);
}
int main (void) { run_test (3); }
