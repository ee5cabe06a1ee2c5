/* A version of a long loop in which an update is rare.  */

#ifndef SROAGSA_IF_CONVERT_RARE_UPDATE_H
#define SROAGSA_IF_CONVERT_RARE_UPDATE_H

#include "if-convert/loop-copy.h"

/* In a shorter loop, the updates of a running minimum or maximum are not
   rare: element I of random data makes one with probability 1 / I.  */
constexpr int64_t MIN_RARE_UPDATE_ITERATIONS = 40;
/* Below GCC's threshold for a predictable branch.  */
constexpr double RARE_PROBABILITY = 0.01;

struct rare_update_loop
{
  struct versioned_loop base;
  ir_edge rare_edge;
};

/* The value of CONNECT for such a loop.  */
void mark_rare_update (ir_editor editor, const struct versioned_loop *loop);

#endif
