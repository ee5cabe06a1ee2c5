/* Integers that are functions of one byte, the key, as tables of values.  */

#ifndef SROAGSA_ANALYSIS_BYTE_FUNCTIONS_H
#define SROAGSA_ANALYSIS_BYTE_FUNCTIONS_H

#include "ir/query/operation.h"
#include "support/pool.h"

constexpr unsigned KEY_COUNT = 256;

struct byte_function
{
  ir_value value;
  /* By the low byte of the key; extended as the type of VALUE says.  */
  int64_t results[KEY_COUNT];
};

/* The functions of KEY that are known so far.  */
struct byte_functions
{
  ir_value key;
  LIST (struct byte_function *) known;
};

/* Return the integer of at most KEY_COUNT values that alone decides the
   branch or switch of BLOCK, or null.  */
ir_value find_branch_key (ir_block block);

/* Return the results of VALUE, or null if it is no function of the key.  */
const int64_t *evaluate_value (struct byte_functions *functions,
                               ir_value value);

/* The same for STMT; a branch gives its condition, and a switch its index.  */
const int64_t *evaluate_stmt (struct byte_functions *functions, ir_stmt stmt);

/* Return storage for the results of NAME, which the caller computes.  */
int64_t *define_function (struct byte_functions *functions, ir_value name);

/* Return the low PRECISION bits of BITS, extended as IS_SIGNED says.  */
int64_t extend_bits (uint64_t bits, int64_t precision, bool is_signed);

#endif
