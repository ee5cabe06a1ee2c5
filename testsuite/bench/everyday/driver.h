/* Usage: KERNEL [ROUNDS] [random|regular|phased]

   A kernel defines RANDOM_ROUNDS, REGULAR_ROUNDS, fill_input and run_round,
   and takes its data from draw_value.  Phased data alternates between
   PHASE_LENGTH random values and as many regular ones.  */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define KERNEL __attribute__ ((noinline))

/* Gives at least four phases in 65,536 values.  */
#ifndef PHASE_LENGTH
#define PHASE_LENGTH 16384
#endif

static enum { DATA_RANDOM, DATA_REGULAR, DATA_PHASED } data_kind;
static uint64_t seed = 0x9e3779b97f4a7c15u;
static uint64_t value_count;

static uint32_t
draw_random (void)
{
  seed = seed * 6364136223846793005u + 1442695040888963407u;
  return (uint32_t)(seed >> 32);
}

/* Return a random number or REGULAR_VALUE, modulo BOUND.  */
static uint32_t
draw_value (uint32_t bound, uint32_t regular_value)
{
  bool is_random = data_kind == DATA_PHASED
                       ? value_count++ / PHASE_LENGTH % 2 == 0
                       : data_kind == DATA_RANDOM;
  return (is_random ? draw_random () : regular_value) % bound;
}

static void fill_input (void);
static uint64_t run_round (long round);

int
main (int argc, char **argv)
{
  long round_count = -1;
  for (int i = 1; i < argc; i++)
    if (strcmp (argv[i], "regular") == 0)
      data_kind = DATA_REGULAR;
    else if (strcmp (argv[i], "phased") == 0)
      data_kind = DATA_PHASED;
    else if (strcmp (argv[i], "random") != 0
             && sscanf (argv[i], "%ld", &round_count) != 1)
      {
        fprintf (stderr, "usage: %s [ROUNDS] [random|regular|phased]\n",
                 argv[0]);
        return 2;
      }
  if (round_count < 0)
    round_count = data_kind == DATA_REGULAR ? REGULAR_ROUNDS : RANDOM_ROUNDS;

  uint64_t checksum = 0;
  fill_input ();
  for (long round = 0; round < round_count; round++)
    checksum = checksum * 31 + run_round (round);
  printf ("%llu\n", (unsigned long long)checksum);
  return 0;
}
