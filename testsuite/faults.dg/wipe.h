/* Support for the tests that search a released frame for a zeroized key.  */

#include <stddef.h>
#include <stdint.h>

#define SECRET 0x5ec2e75ec2e70000ull
#define SECRET_MASK 0xffffffffffff0000ull
#define OPAQUE __attribute__ ((noipa))

struct key
{
  uint64_t word[16];
};

static volatile uint64_t secret_base = SECRET;
unsigned char output[128], table[256];

OPAQUE void
poll_device (void)
{
}

static inline void
fill_key (struct key *key)
{
  for (int i = 0; i < 16; i++)
    key->word[i] = secret_base + i;
}

OPAQUE void
load_key (struct key *key)
{
  fill_key (key);
}

OPAQUE void
secure_zero (void *address, size_t size)
{
  __builtin_memset (address, 0, size);
  __asm__ volatile ("" : : "r"(address) : "memory");
}

#define REPEAT_4(step, i) step (i) step (i + 1) step (i + 2) step (i + 3)
#define REPEAT_16(step)                                                       \
  REPEAT_4 (step, 0) REPEAT_4 (step, 4) REPEAT_4 (step, 8) REPEAT_4 (step, 12)

/* A loop that has more live words than registers, if KEY is promoted.  */
#define RUN_ROUNDS(step, round_count)                                         \
  for (int round = 0; round < (round_count); round++)                         \
    {                                                                         \
      REPEAT_16 (step)                                                        \
      output[round % 128] = key.word[0];                                      \
      if (__builtin_expect (round % 64 == 63, 0))                             \
        poll_device ();                                                       \
    }

/* Call FUNCTION on a cleared stack, and return the number of words of the key
   that it leaves there.  */
OPAQUE int
count_secret_words (void (*function) (int))
{
  volatile uint64_t *stack_pointer;
  __asm__ volatile ("mov %%rsp, %0" : "=r"(stack_pointer));
  for (int i = 1; i < 256; i++)
    stack_pointer[-i] = 0;
  function (100);
  int word_count = 0;
  for (int i = 1; i < 256; i++)
    word_count += (stack_pointer[-i] & SECRET_MASK) == SECRET;
  return word_count;
}

static int failure_count;

#define CHECK_ZEROIZED(function)                                              \
  (count_secret_words (function)                          ? failure_count++,  \
   __builtin_puts (#function " leaves a copy of the key") : 0)
