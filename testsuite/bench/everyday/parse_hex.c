/* Parsing hexadecimal digits; the regular text has no letters. */
#define RANDOM_ROUNDS 200
#define REGULAR_ROUNDS 1000
#include "driver.h"

enum
{
  N = 1 << 17
};
static char text[N];

KERNEL uint64_t
parse (const char *s, size_t n)
{
  uint64_t total = 0;
  for (size_t i = 0; i + 8 <= n; i += 8)
    {
      uint32_t value = 0;
      for (size_t j = i; j < i + 8; j++)
        {
          int c = s[j], digit;
          if (c <= '9')
            digit = c - '0';
          else if (c <= 'F')
            digit = c - 'A' + 10;
          else
            digit = c - 'a' + 10;
          value = value * 16 + digit;
        }
      total += value;
    }
  return total;
}

static void
fill_input (void)
{
  for (int i = 0; i < N; i++)
    text[i] = "0123456789abcdefABCDEF"[draw_value (22, i % 10)];
}

static uint64_t
run_round (long round)
{
  return parse (text, N - round % 16);
}
