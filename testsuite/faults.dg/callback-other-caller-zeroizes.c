/* Cloning for one caller would also inline the zeroization that another passes.  */
/* { dg-do run } */
/* { dg-options "-O2 -fno-lto -Wl,--wrap=free" } */

#include "support/zeroized-key.h"
unsigned total;
static void add_key (struct key *key) { total = total * 31 + key->bytes[0]; }
static void wipe_key (struct key *key) { memset (key, 0, sizeof *key); }
[[gnu::noinline]] void destroy_keys (struct key **keys, int count, void (*finalize) (struct key *))
{
  for (int i = 0; i < count; i++)
    {
      struct key *key = keys[i];
      if (!key) continue;
      total += key->bytes[1] * key->bytes[2] + key->bytes[3] / (i + 1) + key->bytes[4] * key->bytes[7];
      finalize (key);
      free (key);
      keys[i] = 0;
    }
}
void destroy_public_keys (struct key **keys, int count) { destroy_keys (keys, count, add_key); }
[[gnu::noipa]] void destroy_secret_keys (struct key **keys, int count) { destroy_keys (keys, count, wipe_key); }
int main (void)
{
  struct key *key = malloc (sizeof *key);
  load_key (key);
  destroy_secret_keys (&key, 1);
}
