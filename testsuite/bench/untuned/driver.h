// The random number generator and the checksum of the untuned and holdout programs.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static uint64_t random_state = 88172645463325252ull;

static inline uint32_t get_random(void)
{
  random_state = random_state * 6364136223846793005ull + 1442695040888963407ull;
  return (uint32_t)(random_state >> 32);
}

static inline float get_random_float(float minimum, float maximum)
{
  return minimum + (maximum - minimum) * (float)(get_random() >> 8) / (1 << 24);
}

// Returns one of 4096 words of 2 to 10 letters, with a skewed frequency.
static inline const char *get_random_word(void)
{
  enum { WORD_COUNT = 4096 };
  static const char letters[] = "eeeeettttaaaoooiiinnnsshhrrdllcumwfgypbvk";
  static char words[WORD_COUNT][12];
  unsigned limit = WORD_COUNT >> get_random() % 11;
  char *word = words[get_random() % limit];
  if (!word[0])
    for (int i = 0, length = 2 + get_random() % 9; i < length; i++)
      word[i] = letters[get_random() % (sizeof letters - 1)];
  return word;
}

static inline uint64_t hash_integer(uint64_t hash, uint64_t value)
{
  return (hash ^ value) * 1099511628211ull;
}

static inline uint64_t hash_bytes(uint64_t hash, const void *data, size_t size)
{
  for (size_t i = 0; i < size; i++)
    hash = hash_integer(hash, ((const unsigned char *)data)[i]);
  return hash;
}

static inline void print_checksum(uint64_t checksum)
{
  printf("%016llx\n", (unsigned long long)checksum);
}
