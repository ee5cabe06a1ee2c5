/* Implements ir/query/abi.h.  */

#include "gcc-headers.h"

#include "rtl.h"
#include "memmodel.h"
#include "explow.h"
#include "stor-layout.h"

#include "ir/query/abi.h"
#include "ir/query/statement.h"
#include "ir/query/value.h"
#include "ir/query/variable.h"

namespace
{

/* An ir_passing, and the hard register of each part.  */
struct assignment
{
  ir_passing passing;
  unsigned numbers[IR_MAX_REGISTERS];
};

} // namespace

/* Two floats in one register are a short vector, where there is one.  */

static tree
get_float_register_type (tree aggregate, int64_t begin, int64_t width)
{
  ir_leaf first = {};
  ir_get_leaves (aggregate, begin, begin + 8, &first, 1);
  tree pair = width == 64 && first.end - first.begin == 32
                  ? ir_get_vector_type (float_type_node, 2)
                  : NULL_TREE;
  return pair ? pair : ir_get_float_type (width);
}

/* Add to RESULT the parts of TYPE that the hard register REG holds from the
   bit BEGIN on.  Return false if they cannot be described.  */

static bool
add_registers (tree type, rtx reg, int64_t begin, assignment &result)
{
  unsigned short bits;
  if (!reg || !REG_P (reg)
      || !GET_MODE_BITSIZE (GET_MODE (reg)).is_constant (&bits) || bits == 0)
    return false;
  bool general
      = TEST_HARD_REG_BIT (reg_class_contents[GENERAL_REGS], REGNO (reg));
  int64_t end = MIN (begin + bits, int_size_in_bytes (type) * BITS_PER_UNIT);
  for (int64_t step = general ? BITS_PER_WORD : bits; begin < end;
       begin += step)
    {
      int64_t width = MIN (step, end - begin);
      int &count = result.passing.count;
      if (count == IR_MAX_REGISTERS || width > 64
          || (count && begin < result.passing.registers[count - 1].end))
        return false;
      ir_register part = { begin, begin + width, ir_get_unsigned_type (width),
                           ir_get_unsigned_type (width) };
      if (!general && (width == 32 || width == 64))
        {
          part.type = get_float_register_type (type, begin, width);
          if (FLOAT_MODE_P (GET_MODE (reg)))
            part.moved_as = ir_get_float_type (width);
        }
      if (!ir_describe_type (part.type).keeps_bits)
        return false;
      result.numbers[count] = REGNO (reg);
      result.passing.registers[count++] = part;
    }
  return true;
}

/* Return true if the target can be queried for the registers of TYPE.  With
   float registers disabled the query is an error, even if the program never
   returns TYPE.  */

static bool
can_query_registers (tree type)
{
  ir_leaf leaves[64];
  int count = ir_get_leaves (type, 0, IR_UNBOUNDED_OFFSET, leaves,
                             ARRAY_SIZE (leaves));
  for (int i = 0; i < count; i++)
    {
      ir_type_class kind = leaves[i].type
                               ? ir_describe_type (leaves[i].type).kind
                               : IR_INTEGER;
      if (kind > IR_POINTER && !ir_get_vector_type (double_type_node, 2))
        return false;
      if (kind == IR_OPAQUE && leaves[i].end - leaves[i].begin > 64)
        return false;
    }
  return count >= 0;
}

static assignment
assign_registers (tree type, tree signature)
{
  assignment result = {};
  int64_t bytes = int_size_in_bytes (type);
  if (!AGGREGATE_TYPE_P (type) || TREE_ADDRESSABLE (type) || bytes <= 0
      || bytes > IR_MAX_REGISTERS * 8 || TYPE_EMPTY_P (type)
      || !can_query_registers (type) || aggregate_value_p (type, signature))
    return result;
  rtx location = hard_function_value (type, NULL_TREE, signature, false);

  if (!location || GET_CODE (location) != PARALLEL)
    return add_registers (type, location, 0, result) ? result : assignment{};
  for (int i = 0; i < XVECLEN (location, 0); i++)
    {
      rtx part = XVECEXP (location, 0, i);
      if (!add_registers (type, XEXP (part, 0),
                          INTVAL (XEXP (part, 1)) * BITS_PER_UNIT, result))
        return {};
    }
  if (XVECLEN (location, 0) == 1 && result.passing.count == 2
      && bytes == 2 * UNITS_PER_WORD && !BYTES_BIG_ENDIAN)
    result.passing.pair_type = ir_get_unsigned_type (2 * BITS_PER_WORD);
  return result;
}

ir_passing
ir_describe_passing (ir_datatype type)
{
  return assign_registers (type, NULL_TREE).passing;
}

/* Whether a function of type SIGNATURE returns A and B in the same registers.
 */

bool
uses_same_registers (tree a, tree b, tree signature)
{
  const assignment first = assign_registers (a, signature);
  const assignment second = assign_registers (b, signature);
  bool is_same
      = first.passing.count > 0 && first.passing.count == second.passing.count;
  for (int i = 0; i < first.passing.count; i++)
    is_same &= first.numbers[i] == second.numbers[i]
               && first.passing.registers[i].begin
                      == second.passing.registers[i].begin;
  return is_same;
}
