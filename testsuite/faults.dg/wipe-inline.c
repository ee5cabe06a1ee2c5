/* Inlining does not make a zeroization dead, or expose a zeroized local.  */
/* { dg-do run { target { x86_64-*-* && lp64 } } } */
/* { dg-options "-O2 -Wl,-z,now" } */

#include "wipe.h"

#define STEP(i) output[i] = key->word[i] ^= table[(key->word[i] * 3) >> 58];

/* GCC keeps this fill only because it does not inline the function.  */
void
consume_key (struct key *key)
{
  REPEAT_4 (STEP, 0) REPEAT_4 (STEP, 4)
  __builtin_memset (key, 0, sizeof *key);
}

OPAQUE void
use_zeroizing_callee (int round_count)
{
  for (int round = 0; round < round_count; round++)
    {
      struct key key;
      load_key (&key);
      consume_key (&key);
    }
}

#define MIX(i) key->word[i] ^= (key->word[(i + 1) % 16] * round) & 0xff;

void
mix_key (struct key *key, int round)
{
  REPEAT_16 (MIX)
}

OPAQUE void
use_hot_callee (int round_count)
{
  struct key key;
  load_key (&key);
  for (int round = 0; round < round_count; round++)
    mix_key (&key, round);
  secure_zero (&key, sizeof key);
}

int
main (void)
{
  CHECK_ZEROIZED (use_zeroizing_callee);
  CHECK_ZEROIZED (use_hot_callee);
  return failure_count;
}
