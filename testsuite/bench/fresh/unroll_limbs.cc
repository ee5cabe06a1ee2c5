/* Addition with carry over the five limbs of a small big number.  */

#define ROUNDS 10000
#include "driver.h"
#include <array>

using Number = std::array<uint64_t, 5>;

static inline void
add (Number &to, const uint32_t *from)
{
  uint64_t carry = 0;
  for (uint64_t &limb : to)
    {
      limb += *from++ + carry;
      carry = limb >> 51;
      limb &= (1ull << 51) - 1;
    }
  to[0] += carry * 19;
}

uint64_t
kernel (const uint32_t *words, int count)
{
  Number total{};
  for (int i = 0; i < count; i++)
    add (total, words + i);
  return total[0] ^ total[1] ^ total[2] ^ total[3] ^ total[4];
}
