/* Operations on vectors of two floats.  */

#ifndef SROAGSA_IR_QUERY_FLOAT_PAIR_H
#define SROAGSA_IR_QUERY_FLOAT_PAIR_H

#include "ir/query/handles.h"

C_DECLS_BEGIN

/* Whether the function has such a vector, and the target clears two more lanes
   of each operand before it does arithmetic on one.  */
bool ir_has_emulated_float_pairs (void);

enum ir_pair_operation : uint8_t
{
  IR_PAIR_NONE, /* Any other statement, or one that may throw.  */
  IR_PAIR_LOAD,
  /* A change of sign, a permutation of one vector, or a blend of two.  */
  IR_PAIR_MOVE,
  /* Sums, differences and products, which are zero for zeros.  */
  IR_PAIR_ARITHMETIC
};

constexpr unsigned IR_MAX_PAIR_OPERANDS = 3;

struct ir_pair_info
{
  enum ir_pair_operation operation;
  ir_value result;
  unsigned operand_count;
  ir_value operands[IR_MAX_PAIR_OPERANDS];
};

struct ir_pair_info ir_describe_pair_operation (ir_stmt stmt);

C_DECLS_END

#endif
