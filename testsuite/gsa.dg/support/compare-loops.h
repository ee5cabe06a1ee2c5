/* Compare loops with the same source compiled at -O0 without the plugin.  Both
   arrays end at an inaccessible page.  */

#include "check.h"
#include <fenv.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

/* INPUT has COUNT values from 0 to 99, and OUTPUT has LIMIT elements.  */
#define PARAMETERS                                                            \
  [[maybe_unused]] const int *input, [[maybe_unused]] int count,              \
      [[maybe_unused]] int *output, [[maybe_unused]] int limit

typedef long loop_function (PARAMETERS);

/* Define NAME with the body that follows, and have main test it.  */
#define LOOP(name, ...)                                                       \
  KERNEL long name (PARAMETERS) __VA_ARGS__                                   \
      [[gnu::optimize ("O0"), gnu::no_sroagsa]] long name##_reference (       \
          PARAMETERS) __VA_ARGS__                                             \
      [[gnu::constructor]] static void register_##name (void)                 \
  {                                                                           \
    loops[loop_count++] = (struct loop){ #name, name, name##_reference };     \
  }

enum
{
  MAX_COUNT = 300,
  /* Where the input is below this, a loop usually takes its arm.  */
  THRESHOLD = 50
};

static struct loop
{
  const char *name;
  loop_function *optimized, *reference;
} loops[64];
static unsigned loop_count;

static int *input_end, *output_end;

[[gnu::no_sroagsa]] static int *
map_array_end (void)
{
  size_t page_size = sysconf (_SC_PAGESIZE);
  char *page = (char *)mmap (nullptr, 2 * page_size, PROT_READ | PROT_WRITE,
                             MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  CHECK (mprotect (page + page_size, page_size, PROT_NONE) == 0);
  return (int *)(page + page_size);
}

/* Return a hash of the result of FUNCTION, its output and its floating-point
   exceptions.  */

[[gnu::no_sroagsa]] static unsigned long
hash_effects (loop_function *function, int count, int limit)
{
  int *output = output_end - limit;
  for (int i = 0; i < limit; i++)
    output[i] = i * 7 % 11;
  feclearexcept (FE_ALL_EXCEPT);
  unsigned long hash = function (input_end - count, count, output, limit);
  hash = hash * 31 + fetestexcept (FE_INVALID | FE_DIVBYZERO | FE_OVERFLOW);
  for (int i = 0; i < limit; i++)
    hash = hash * 31 + output[i];
  return hash;
}

/* Bit I of PATTERN tells whether element I is below THRESHOLD, for I < 6.  */

[[gnu::no_sroagsa]] static void
fill_input (int count, unsigned pattern)
{
  unsigned state = pattern;
  for (int i = 0; i < count; i++)
    {
      state = state * 1664525 + 1013904223;
      bool is_below = i < 6 ? pattern >> i & 1 : state >> 31;
      input_end[i - count]
          = (state >> 8) % THRESHOLD + (is_below ? 0 : THRESHOLD);
    }
}

[[gnu::no_sroagsa]] int
main (void)
{
  static const int counts[] = { 0, 1, 2, 6, 25, MAX_COUNT },
                   limits[] = { 1, 2, 3, 9, 70, MAX_COUNT };
  input_end = map_array_end ();
  output_end = map_array_end ();
  for (unsigned pattern = 0; pattern < 64; pattern++)
    for (unsigned i = 0; i < sizeof counts / sizeof *counts; i++)
      {
        fill_input (counts[i], pattern);
        for (unsigned j = 0; j < sizeof limits / sizeof *limits; j++)
          for (struct loop *loop = loops; loop->name; loop++)
            if (hash_effects (loop->optimized, counts[i], limits[j])
                != hash_effects (loop->reference, counts[i], limits[j]))
              {
                printf ("%s differs for pattern %u, count %d, limit %d\n",
                        loop->name, pattern, counts[i], limits[j]);
                return 1;
              }
      }
}
