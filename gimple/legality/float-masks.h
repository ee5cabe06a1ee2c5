/* Operands on which a floating-point operation raises no exception.  */

#ifndef SROAGSA_LEGALITY_FLOAT_MASKS_H
#define SROAGSA_LEGALITY_FLOAT_MASKS_H

#include "ir/query/handles.h"

struct float_mask
{
  /* What replaces each operand on the paths that skipped the operation; null
     for one that may stay.  */
  ir_value neutral_operands[2];
  /* If not null, the operand that the result equals on those paths.  */
  ir_value accumulator;
};

/* Whether STMT adds or subtracts floats.  */
bool is_float_sum (ir_stmt stmt);

/* Return true if GCC may fuse the product that defines VALUE with a sum in its
   block.  A select between them would change the rounding.  */
bool may_be_fused (ir_value value);

/* Fill *MASK for STMT, or return false if it has none.  BRANCH precedes STMT
   on every path, with no call between them.  */
[[nodiscard]] bool find_float_mask (ir_stmt stmt, ir_stmt branch,
                                    struct float_mask *mask);

#endif
