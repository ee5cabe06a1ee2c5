/* No copy of an escaped local outlives its zeroization, whatever its form.  */
/* { dg-do run { target { x86_64-*-* && lp64 } } } */
/* { dg-options "-O2 -Wl,-z,now" } */

#include "wipe.h"
#include <string.h>

void *(*const volatile memset_pointer) (void *, int, size_t) = memset;

struct guard
{
  struct key *key;
};

OPAQUE void
destroy_guard (struct guard *guard)
{
  secure_zero (guard->key, sizeof *guard->key);
}

OPAQUE void
observe_key (const struct key *key)
{
}

__attribute__ ((noinline, noclone)) void
fill_bytes (void *address, unsigned char value, size_t size)
{
  for (size_t i = 0; i < size; i++)
    ((unsigned char *)address)[i] = value;
  output[0] = 1;
}

#define STEP(i) key.word[i] ^= table[(key.word[i] + round) & 0xff];
#define CLEAR(i) key.word[i] = 0;
#define DEFINE_USER(name, zeroization)                                        \
  OPAQUE void name (int round_count)                                          \
  {                                                                           \
    struct key key;                                                           \
    load_key (&key);                                                          \
    RUN_ROUNDS (STEP, round_count)                                            \
    zeroization;                                                              \
  }

DEFINE_USER (use_explicit_bzero, explicit_bzero (&key, sizeof key))
DEFINE_USER (use_two_fills, memset (&key, 0, sizeof key);
             memset (output, 0, sizeof output);
             __asm__ volatile ("" : : : "memory"))
DEFINE_USER (use_wrapper, secure_zero (&key, sizeof key))
DEFINE_USER (use_function_pointer, memset_pointer (&key, 0, sizeof key))
DEFINE_USER (use_member_stores,
             REPEAT_16 (CLEAR) __asm__ volatile ("" : : "r"(&key) : "memory"))
DEFINE_USER (use_opaque_reader, REPEAT_16 (CLEAR) observe_key (&key))
DEFINE_USER (use_byte_loop, fill_bytes (&key, 0, sizeof key))

OPAQUE void
use_guard (int round_count)
{
  struct key key;
  struct guard guard = { &key };
  load_key (&key);
  RUN_ROUNDS (STEP, round_count)
  destroy_guard (&guard);
}

volatile int session_count = 2;

OPAQUE void
use_in_outer_loop (int round_count)
{
  struct key key;
  for (int session = 0; session < session_count; session++)
    {
      load_key (&key);
      RUN_ROUNDS (STEP, round_count)
      secure_zero (&key, sizeof key);
    }
}

OPAQUE void
use_with_later_read (int round_count)
{
  struct
  {
    uint64_t word[16], status;
  } key;
  load_key ((struct key *)&key);
  key.status = round_count;
  RUN_ROUNDS (STEP, round_count)
  secure_zero (key.word, sizeof key.word);
  output[0] = key.status;
}

int
main (void)
{
  CHECK_ZEROIZED (use_explicit_bzero);
  CHECK_ZEROIZED (use_two_fills);
  CHECK_ZEROIZED (use_wrapper);
  CHECK_ZEROIZED (use_function_pointer);
  CHECK_ZEROIZED (use_member_stores);
  CHECK_ZEROIZED (use_opaque_reader);
  CHECK_ZEROIZED (use_byte_loop);
  CHECK_ZEROIZED (use_guard);
  CHECK_ZEROIZED (use_in_outer_loop);
  CHECK_ZEROIZED (use_with_later_read);
  return failure_count;
}
