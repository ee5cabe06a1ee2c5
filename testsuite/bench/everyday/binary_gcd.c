/* The binary GCD; regular pairs repeat. */
#define RANDOM_ROUNDS 12
#define REGULAR_ROUNDS 40
#include "driver.h"

enum
{
  N = 1 << 16
};
static uint32_t numbers[N];

KERNEL uint32_t
gcd (uint32_t a, uint32_t b)
{
  while (a != b)
    {
      if (a > b)
        {
          a -= b;
          a >>= __builtin_ctz (a);
        }
      else
        {
          b -= a;
          b >>= __builtin_ctz (b);
        }
    }
  return a;
}

static void
fill_input (void)
{
  for (int i = 0; i < N; i++)
    numbers[i] = draw_value (1u << 31, 1234567891 + i % 2 * 987654) | 1;
}

static uint64_t
run_round (long round)
{
  uint64_t total = round;
  for (int i = 1; i < N; i++)
    total += gcd (numbers[i - 1], numbers[i]);
  return total;
}
