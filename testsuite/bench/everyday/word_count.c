/* Counting words and lines; regular words all have one length. */
#define RANDOM_ROUNDS 200
#define REGULAR_ROUNDS 600
#include "driver.h"

enum
{
  N = 1 << 17
};
static char text[N];

KERNEL uint64_t
count (const char *s, size_t n)
{
  uint64_t words = 0, lines = 0;
  int in_word = 0;
  for (size_t i = 0; i < n; i++)
    {
      if (s[i] == '\n')
        lines++;
      if (s[i] == ' ' || s[i] == '\n')
        {
          in_word = 0;
        }
      else if (!in_word)
        {
          in_word = 1;
          words++;
        }
    }
  return words << 24 | lines;
}

static void
fill_input (void)
{
  for (int i = 0; i < N; i++)
    text[i] = "some words here\n"[draw_value (16, i)];
}

static uint64_t
run_round (long round)
{
  return count (text, N - round % 16);
}
