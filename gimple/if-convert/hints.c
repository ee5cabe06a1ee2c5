/* Recording the branches on __builtin_expect_with_probability (c, 1, 0.5).

   GCC deletes that call just after inlining, and the probability that remains
   equals that of a branch about which it has no guess.  So the branch is
   identified by its location, which includes the chain of inlined calls and
   which GCC keeps when it copies or simplifies a statement.  */

#include "if-convert/hints.h"
#include "ir/query/branch.h"
#include "ir/query/loop.h"
#include "ir/query/operation.h"
#include "ir/query/value.h"
#include <hashtab.h>

constexpr double UNPREDICTABLE_PROBABILITY = 0.5;
/* The conversions, negations and comparisons between a hint and its branch. */
constexpr int MAX_HINT_DEPTH = 10;

/* The set of locations in the current function; null if it is empty.  */
static htab_t locations;

/* Return true if the truth value of the first operand of STMT is that of a
   hint, or its negation.  */

static bool
tests_unpredictable_value (ir_stmt stmt)
{
  for (int depth = 0; stmt && depth < MAX_HINT_DEPTH; depth++)
    {
      struct ir_operation operation = ir_describe_operation (stmt);
      if (operation.opcode == IR_OP_CALL)
        return ir_get_stated_probability (stmt) == UNPREDICTABLE_PROBABILITY;
      if (operation.opcode == IR_OP_EQUALITY
              ? ir_get_name_index (operation.operands[1]) != 0
              : operation.opcode != IR_OP_MOVE
                    && operation.opcode != IR_OP_NOT)
        return false;
      stmt = ir_get_definition (operation.operands[0]);
    }
  return false;
}

/* A predicate for ir_has_branch that visits every BLOCK.  */

static bool
record_branch (ir_block block)
{
  ir_stmt branch = ir_get_final_stmt (block);
  void *location = tests_unpredictable_value (branch)
                       ? ir_get_location_key (branch)
                       : nullptr;
  if (!location)
    return false;
  if (!locations)
    locations = htab_create (8, htab_hash_pointer, htab_eq_pointer, nullptr);
  *htab_find_slot (locations, location, INSERT) = location;
  return false;
}

void
record_unpredictable_branches (void)
{
  if (locations)
    htab_delete (locations);
  locations = nullptr;
  ir_has_branch (record_branch);
}

bool
has_unpredictable_branches (void)
{
  return locations;
}

bool
is_unpredictable_branch (ir_block block)
{
  void *location
      = locations ? ir_get_location_key (ir_get_final_stmt (block)) : nullptr;
  return location && htab_find (locations, location);
}
