/* The main program of every kernel here: it calls kernel () on changing random
   words, ROUNDS times or as often as its argument says, and prints a checksum.
 */

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define OPAQUE __attribute__ ((noinline))

#ifdef __cplusplus
extern "C"
#endif
    OPAQUE uint64_t kernel (const uint32_t *words, int count);

enum
{
  COUNT = 2048
};

static uint32_t
next_word (void)
{
  static uint64_t state = 0x2545f4914f6cdd1d;
  state = state * 6364136223846793005u + 1442695040888963407u;
  return (uint32_t)(state >> 32);
}

int
main (int argc, char **argv)
{
  static uint32_t words[COUNT + 128];
  long rounds = argc > 1 ? atol (argv[1]) : ROUNDS;
  volatile int count = COUNT;
  uint64_t sum = 0;
  for (int i = 0; i < COUNT + 128; i++)
    words[i] = next_word ();
  for (long round = 0; round < rounds; round++)
    {
      words[round % COUNT] = next_word ();
      sum = sum * 31 + kernel (words, count);
    }
  printf ("%016llx\n", (unsigned long long)sum);
  return 0;
}
