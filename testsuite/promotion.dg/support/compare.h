/* Compare a function with the same source compiled at -O0 without the plugin,
   for buffers at every distance from an object.  */

#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(condition)                                                      \
  ((condition) ? (void)0                                                      \
               : (printf ("line %d: %s\n", __LINE__, #condition), exit (1)))

/* Each test defines it before it includes this file.  */
typedef struct state state;

/* Define NAME with the body that follows, and NAME_reference.  */
#define KERNEL(name, ...)                                                     \
  [[gnu::noipa]] void name (state *s, uint8_t *buffer, long n) __VA_ARGS__    \
      [[gnu::optimize ("O0"), gnu::no_sroagsa]] void name##_reference (       \
          state *s, uint8_t *buffer, long n) __VA_ARGS__

typedef void kernel_function (state *, uint8_t *, long);

enum
{
  MARGIN = 1536,
  MAX_DISTANCE = 100
};

static struct
{
  uint8_t before[MARGIN];
  state object;
  uint8_t after[MARGIN];
} arena, expected;

/* Sets the members for which arbitrary bytes are invalid; may be null.  */
static void (*initialize_state) (state *, uint8_t *, long);

[[gnu::no_sroagsa]] static void
run_kernel (kernel_function *kernel, long distance, long n)
{
  uint8_t *bytes = (uint8_t *)&arena;
  for (size_t i = 0; i < sizeof arena; i++)
    bytes[i] = (uint8_t)(i * 37 + 11);
  if (initialize_state)
    initialize_state (&arena.object, bytes + MARGIN + distance, n);
  kernel (&arena.object, bytes + MARGIN + distance, n);
}

[[gnu::no_sroagsa]] static void
compare_kernel (const char *name, kernel_function *kernel,
                kernel_function *reference, long n)
{
  for (long distance = -MAX_DISTANCE; distance <= MAX_DISTANCE; distance++)
    {
      run_kernel (reference, distance, n);
      memcpy (&expected, &arena, sizeof arena);
      run_kernel (kernel, distance, n);
      if (memcmp (&expected, &arena, sizeof arena) != 0)
        {
          printf ("%s differs for distance %ld and n %ld\n", name, distance,
                  n);
          exit (1);
        }
    }
}

/* The counts are on both sides of the minimum for the copy.  */
#define COMPARE(name)                                                         \
  for (long n = 0; n <= 16; n += n < 5 ? 1 : 11)                              \
  compare_kernel (#name, name, name##_reference, n)
