/* A 3x3 integer matrix applied to a state vector by nested loops.  */

#define ROUNDS 8000
#include "driver.h"

uint64_t
kernel (const uint32_t *words, int count)
{
  uint32_t state[3] = { 1, 2, 3 };
  for (int i = 0; i < count; i++)
    {
      uint32_t next[3];
      for (int row = 0; row < 3; row++)
        {
          next[row] = 0;
          for (int column = 0; column < 3; column++)
            next[row] += words[i + 3 * row + column] ^ state[column];
        }
      for (int row = 0; row < 3; row++)
        state[row] = next[row] >> 1;
    }
  return state[0] + 3ull * state[1] + 5ull * state[2];
}
