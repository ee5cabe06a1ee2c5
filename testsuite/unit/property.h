/* Seeded property tests.  A test is a main function that holds

     FOR_EACH_SEED (1000)
       {
         ... random_below (n) ...
         CHECK (property);
       }

   A failure prints its seed; SEED=N in the environment runs that one.  */

#ifndef SROAGSA_PROPERTY_H
#define SROAGSA_PROPERTY_H

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

static uint64_t property_seed, property_state;

static inline uint64_t
random_bits (void)
{
  uint64_t bits = property_state += 0x9e3779b97f4a7c15;
  bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
  return bits ^ bits >> 31;
}

static inline unsigned
random_below (unsigned bound)
{
  return random_bits () % bound;
}

/* Start round ROUND of COUNT; false when there is none left.  */
static inline int
property_begin (unsigned round, unsigned count)
{
  const char *chosen = getenv ("SEED");
  property_seed = chosen ? strtoull (chosen, nullptr, 10) : round;
  property_state = property_seed;
  return round < (chosen ? 1 : count);
}

static inline void
property_fail (const char *file, int line, const char *condition)
{
  fprintf (stderr, "%s:%d: SEED=%llu: failed: %s\n", file, line,
           (unsigned long long)property_seed, condition);
  abort ();
}

#define FOR_EACH_SEED(count)                                                  \
  for (unsigned round_ = 0; property_begin (round_, count); round_++)

#define CHECK(condition)                                                      \
  ((condition) ? (void)0 : property_fail (__FILE__, __LINE__, #condition))

#endif
