/* Each clone would have one caller and be inlined, with its zeroization.  */
/* { dg-do run } */
/* { dg-options "-O2 -fno-lto -Wl,--wrap=free" } */

#include "support/zeroized-key.h"
volatile unsigned total;
static unsigned mix_add (unsigned value) { return value + 7; }
static unsigned mix_xor (unsigned value) { return value ^ 9; }
#define STEP(n) total += total * (n) + key->bytes[n];
#define STEP4(n) STEP (n) STEP (n + 1) STEP (n + 2) STEP (n + 3)
#define STEP32 STEP4 (0) STEP4 (4) STEP4 (8) STEP4 (12) STEP4 (16) STEP4 (20) STEP4 (24) STEP4 (28)
static void consume_key (struct key *key, int round_count, unsigned (*mix) (unsigned))
{
  STEP32 STEP32
  unsigned state = 0;
  for (int r = 0; r < round_count; r++)
    for (int i = 0; i < 32; i++)
      state = mix (state) + mix (key->bytes[i]);
  total = state;
  memset (key, 0, sizeof *key);
}
#define DEFINE_TEST(name, mix) \
  [[gnu::noipa]] void name (int round_count) { \
    struct key *key = malloc (sizeof *key); \
    load_key (key); \
    consume_key (key, round_count, mix); \
    free (key); }
DEFINE_TEST (test_add, mix_add)
DEFINE_TEST (test_xor, mix_xor)
int main (void) { test_add (3); test_xor (3); }
