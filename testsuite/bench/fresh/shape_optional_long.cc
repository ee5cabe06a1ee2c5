/* optional<long> and a four-float colour crossing calls.  */

#define ROUNDS 5000
#include "driver.h"
#include <optional>

struct Colour
{
  float r, g, b, a;
};

OPAQUE std::optional<long>
kernel_halve (std::optional<long> value, uint32_t word)
{
  if (word % 1024 == 0)
    return std::nullopt;
  return value.value_or (7) / 2 + word;
}

OPAQUE Colour
kernel_fade (Colour c, float by)
{
  return { c.r * 0.5f + by, c.g * 0.5f + by, c.b * 0.5f + by,
           c.a * 0.5f + by };
}

uint64_t
kernel (const uint32_t *words, int count)
{
  std::optional<long> value;
  Colour colour{ 0, 1, 2, 3 };
  for (int i = 0; i < count; i++)
    {
      value = kernel_halve (value, words[i]);
      colour = kernel_fade (colour, (float)(words[i] & 15));
    }
  return value.value_or (0) + (uint64_t)(64 * (colour.r + colour.a));
}
