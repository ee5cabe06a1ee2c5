/* Counts the free squares that a knight reaches, from a table of its moves. */

#define ROUNDS 8000
#include "driver.h"

uint64_t
kernel (const uint32_t *words, int count)
{
  static const int file_steps[8] = { 1, 2, 2, 1, -1, -2, -2, -1 };
  static const int rank_steps[8] = { 2, 1, -1, -2, -2, -1, 1, 2 };
  uint64_t mobility = 0;
  for (int square = 34; square < count; square++)
    for (int move = 0; move < 8; move++)
      mobility += words[square + file_steps[move] + 16 * rank_steps[move]] & 1;
  return mobility;
}
