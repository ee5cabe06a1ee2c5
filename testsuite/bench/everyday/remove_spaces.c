/* Removing blanks from text; the regular text has none.  */
#define RANDOM_ROUNDS 200
#define REGULAR_ROUNDS 1000
#include "driver.h"

enum
{
  N = 1 << 17
};
static char text[N + 1], output[N];

KERNEL size_t
remove_blanks (const char *in, size_t n, char *out)
{
  size_t length = 0;
  for (size_t i = 0; i < n; i++)
    if (in[i] > ' ')
      out[length++] = in[i];
  return length;
}

static void
fill_input (void)
{
  for (int i = 0; i < N; i++)
    text[i] = "a b\tc"[draw_value (5, 0)];
}

static uint64_t
run_round (long round)
{
  return remove_blanks (text, N - round % 16, output) + output[round];
}
