/* Scalar floating-point operations and constants.  */

#ifndef SROAGSA_IR_QUERY_FLOAT_H
#define SROAGSA_IR_QUERY_FLOAT_H

#include "ir/query/handles.h"

C_DECLS_BEGIN

enum ir_float_operator : uint8_t
{
  IR_FLOAT_NONE,
  IR_FLOAT_NEGATE,
  IR_FLOAT_ADD,
  IR_FLOAT_SUBTRACT,
  IR_FLOAT_MULTIPLY,
  IR_FLOAT_DIVIDE,
  IR_FLOAT_CONVERT, /* From or to a float.  */
  IR_FLOAT_ORDER    /* <, <=, > or >=, in an assignment or a branch.  */
};

/* Only binary floats of 32 and 64 bits count.  */
enum ir_float_operator ir_get_float_operator (ir_stmt stmt);

enum ir_float_class : uint8_t
{
  IR_FLOAT_VARIABLE, /* Also any value of another type.  */
  IR_FLOAT_ZERO,
  IR_FLOAT_NORMAL,
  IR_FLOAT_INFINITE,
  IR_FLOAT_SPECIAL /* A NaN or a subnormal number.  */
};

enum ir_float_class ir_classify_float (ir_value value);

/* VALUE is -0.0, 0.0 or 1.0.  */
ir_value ir_build_float (ir_datatype type, double value);

/* Whether GCC may fuse a product of TYPE with a sum in the same block.  */
bool ir_may_contract (ir_datatype type);

/* Whether a select of floats on a comparison of such floats is computed with a
   mask of bits rather than a conditional move.  */
bool ir_selects_floats_bitwise (void);

C_DECLS_END

#endif
