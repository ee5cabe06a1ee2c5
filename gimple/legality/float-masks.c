/* Under -ftrapping-math an operation may leave its arm only if it raises
   nothing on the other paths.  Zeros, and a divisor of 1, ensure that.

     if (c)                        p = (c ? a : 0) * (c ? b : 0);
       sum += a * b;         =>    sum += c ? p : -0.0;  */

#include "legality/float-masks.h"
#include "ir/query/float.h"
#include "ir/query/operation.h"
#include "ir/query/statement.h"
#include "ir/query/value.h"
#include "legality/type.h"
#include "support/pool.h"

constexpr size_t MAX_ACCUMULATOR_PHIS = 8;

static enum ir_float_operator
get_defining_operator (ir_value value)
{
  ir_stmt definition = ir_get_definition (value);
  return definition ? ir_get_float_operator (definition) : IR_FLOAT_NONE;
}

/* Return true if VALUE is a PHI that only merges ordinary constants and the
   results of arithmetic.  Adding a zero to any other value could change it: it
   could be a signaling NaN, or a subnormal number that is then flushed.  */

static bool
is_accumulator (ir_value value)
{
  LIST (ir_stmt) phis = {};
  ir_stmt first = ir_get_definition (value);
  if (!first || !ir_is_phi (first))
    return false;
  APPEND (phis, first);
  FOR_EACH (struct gimple, phi, phis)
    for (int i = 0; i < ir_get_input_count (phi); i++)
      {
        ir_value input = ir_get_input (phi, i);
        ir_stmt definition = ir_get_definition (input);
        enum ir_float_operator op = get_defining_operator (input);
        enum ir_float_class kind = ir_classify_float (input);
        bool is_known
            = (op >= IR_FLOAT_ADD && op <= IR_FLOAT_DIVIDE)
              || (kind != IR_FLOAT_VARIABLE && kind != IR_FLOAT_SPECIAL);
        FOR_EACH (struct gimple, other, phis)
          is_known |= other == definition;
        if (is_known)
          continue;
        if (!definition || !ir_is_phi (definition)
            || phis.count == MAX_ACCUMULATOR_PHIS)
          return false;
        APPEND (phis, definition);
      }
  return true;
}

bool
is_float_sum (ir_stmt stmt)
{
  enum ir_float_operator op = ir_get_float_operator (stmt);
  return op == IR_FLOAT_ADD || op == IR_FLOAT_SUBTRACT;
}

bool
may_be_fused (ir_value value)
{
  if (get_defining_operator (value) == IR_FLOAT_NEGATE)
    value = ir_describe_operation (ir_get_definition (value)).operands[0];
  return get_defining_operator (value) == IR_FLOAT_MULTIPLY
         && ir_may_contract (ir_get_type (value));
}

/* Return true if BRANCH has raised the exception for VALUE being a NaN.  */

static bool
is_ordered_by (ir_value value, ir_stmt branch)
{
  struct ir_operation condition = ir_describe_operation (branch);
  return ir_get_float_operator (branch) == IR_FLOAT_ORDER
         && (value == condition.operands[0] || value == condition.operands[1]);
}

static bool
is_harmless_constant (enum ir_float_class kind, enum ir_float_operator op,
                      bool is_divisor)
{
  return kind == IR_FLOAT_NORMAL || (kind == IR_FLOAT_ZERO && !is_divisor)
         || (kind == IR_FLOAT_INFINITE && op == IR_FLOAT_ORDER);
}

bool
find_float_mask (ir_stmt stmt, ir_stmt branch, struct float_mask *mask)
{
  enum ir_float_operator op = ir_get_float_operator (stmt);
  struct ir_operation operation = ir_describe_operation (stmt);
  if (op < IR_FLOAT_ADD || ir_describe_effects (stmt).depends_on_rounding_mode
      || (operation.result
          && may_load_change_bits (ir_get_type (operation.result))))
    return false;
  *mask = (struct float_mask){};
  bool is_sum = is_float_sum (stmt), has_variable = false;
  /* A difference keeps only its first operand.  */
  for (unsigned i = 0; is_sum && i < (op == IR_FLOAT_ADD ? 2U : 1U); i++)
    if (!mask->accumulator && operation.operands[i] != operation.operands[!i]
        && is_accumulator (operation.operands[i]))
      mask->accumulator = operation.operands[i];

  for (unsigned i = 0; i < operation.operand_count; i++)
    {
      ir_value operand = operation.operands[i];
      ir_datatype type = ir_get_type (operand);
      enum ir_float_class kind = ir_classify_float (operand);
      bool is_divisor = op == IR_FLOAT_DIVIDE && i == 1;
      if (may_load_change_bits (type) || !ir_has_conditional_move (type)
          || (is_sum && may_be_fused (operand)))
        return false;
      has_variable |= kind == IR_FLOAT_VARIABLE;
      if (operand == mask->accumulator
          || (op == IR_FLOAT_ORDER && is_ordered_by (operand, branch))
          || (!mask->accumulator
              && is_harmless_constant (kind, op, is_divisor)))
        continue;
      /* Only -0.0 can be added to both zeros, and 0.0 subtracted, with no
         effect.  */
      if (is_divisor || (mask->accumulator && op == IR_FLOAT_ADD))
        mask->neutral_operands[i]
            = ir_build_float (type, is_divisor ? 1 : -0.0);
      else
        mask->neutral_operands[i] = ir_build_zero (type);
    }
  return has_variable;
}
