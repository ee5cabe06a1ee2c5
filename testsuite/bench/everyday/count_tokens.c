/* A scanner that switches on each character; the regular text has a short
 * period. */
#define RANDOM_ROUNDS 120
#define REGULAR_ROUNDS 700
#include "driver.h"

enum
{
  N = 1 << 17
};
static char text[N];

KERNEL uint64_t
scan (const char *s, size_t n)
{
  int depth = 0, commas = 0, letters = 0;
  for (size_t i = 0; i < n; i++)
    {
      switch (s[i])
        {
        case '(':
          depth++;
          break;
        case ')':
          depth--;
          break;
        case ',':
          commas++;
          break;
        default:
          letters++;
        }
    }
  return depth + 1000u * commas + 1000000ull * letters;
}

static void
fill_input (void)
{
  for (int i = 0; i < N; i++)
    text[i] = "ab(c,d),"[draw_value (8, i)];
}

static uint64_t
run_round (long round)
{
  return scan (text, N - round % 16);
}
