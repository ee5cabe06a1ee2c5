/* No copy of a local that does not escape outlives its zeroization.  */
/* { dg-do run { target { x86_64-*-* && lp64 } } } */
/* { dg-options "-O2 -Wl,-z,now" } */

#include "wipe.h"
#include <string.h>

#define BARRIER() __asm__ ("" : : : "memory")
#define STEP(i) output[i] = key.word[i] ^= table[(key.word[i] * 3) >> 58];
#define DEFINE_USER(name, zeroization)                                        \
  OPAQUE void name (int round_count)                                          \
  {                                                                           \
    struct key key;                                                           \
    fill_key (&key);                                                          \
    RUN_ROUNDS (STEP, round_count)                                            \
    zeroization;                                                              \
    BARRIER ();                                                               \
  }

DEFINE_USER (use_fill, memset (&key, 0, sizeof key))
DEFINE_USER (use_variable_length, memset (&key, 0, round_count + 28))

/* pointer-swap and pointer-choice would free these two.  */
OPAQUE void
use_double_buffer (int round_count)
{
  struct
  {
    uint64_t word[8];
  } first, second, *current = &first, *next = &second, *previous;
#define LOAD(i) first.word[i] = secret_base + i;
  REPEAT_4 (LOAD, 0) REPEAT_4 (LOAD, 4)
  for (int round = 0; round < round_count; round++)
    {
#define ADVANCE(i)                                                            \
  output[i] = next->word[i] = current->word[i] ^ table[round & 0xff];
      REPEAT_4 (ADVANCE, 0) REPEAT_4 (ADVANCE, 4)
      poll_device ();
      previous = current, current = next, next = previous;
    }
  memset (&first, 0, sizeof first);
  memset (&second, 0, sizeof second);
  BARRIER ();
}

int
main (void)
{
  CHECK_ZEROIZED (use_fill);
  CHECK_ZEROIZED (use_variable_length);
  CHECK_ZEROIZED (use_double_buffer);
  return failure_count;
}
