/* The one definition of which values may be undefined.  */

#include "analysis/definedness.h"
#include "ir/query/cfg.h"
#include "ir/query/operation.h"
#include "ir/query/statement.h"
#include "ir/query/value.h"
#include "support/pool.h"

constexpr int MAX_SEARCHED_DOMINATORS = 64;
constexpr unsigned MAX_SEARCHED_USES = 16;

bool
is_undefined_value (ir_value value)
{
  return ir_get_initial_value_kind (value) != IR_INITIALIZED;
}

/* The source may copy an undefined value but not compute with it, and only a
   byte may be undefined as an argument or a result.  */

bool
is_defined_value (ir_value value)
{
  ir_stmt definition = ir_get_definition (value);
  struct ir_operation operation = { .opcode = IR_OP_CALL };
  if (definition)
    operation = ir_describe_operation (definition);
  switch (operation.opcode)
    {
    case IR_OP_MOVE:
      return is_defined_value (operation.operands[0]);
    case IR_OP_CALL:
      return !ir_get_name_index (value)
             || ir_describe_type (ir_get_type (value)).precision != 8;
    case IR_OP_PHI:
    case IR_OP_SELECT:
    case IR_OP_OTHER:
    case IR_OP_LOAD:
      return false;
    default:
      return true;
    }
}

struct propagation
{
  bool *is_marked;
  LIST (ir_value) pending;
  bool follows_pointers; /* Through arithmetic, instead of through PHIs.  */
};

static void
mark_name (struct propagation *propagation, ir_value name)
{
  unsigned index = ir_get_name_index (name);
  if (!index || propagation->is_marked[index])
    return;
  propagation->is_marked[index] = true;
  APPEND (propagation->pending, name);
}

static void
mark_result (void *data, ir_stmt stmt)
{
  struct propagation *propagation = data;
  struct ir_operation operation = ir_describe_operation (stmt);
  if (!operation.result || operation.opcode >= IR_OP_LOAD)
    return;
  ir_datatype type = ir_get_type (operation.result);
  if (propagation->follows_pointers
          ? operation.opcode != IR_OP_PHI
                && ir_describe_type (type).kind == IR_POINTER
          : operation.opcode == IR_OP_PHI
                || (operation.opcode == IR_OP_MOVE
                    && ir_is_same_type (type,
                                        ir_get_type (operation.operands[0]))))
    mark_name (propagation, operation.result);
}

/* Mark the names that uninitialized values reach.  Then mark those derived
   from a pointer that is passed to realloc: it has a value only behind a
   test.  */

static void
find_undefined_names (struct function_facts *facts)
{
  facts->name_limit = ir_get_name_limit ();
  facts->undefined_names = POOL_NEW (bool, facts->name_limit);
  struct propagation propagation = { .is_marked = facts->undefined_names };
  for (int pass = 0; pass < 2; pass++)
    {
      propagation.follows_pointers = pass;
      for (unsigned i = 1; i < facts->name_limit; i++)
        {
          ir_value name = ir_get_name (i);
          if (name && pass)
            name = ir_get_reallocated_pointer (name);
          if (name && (pass || is_undefined_value (name)))
            mark_name (&propagation, name);
        }
      while (propagation.pending.count)
        ir_for_each_use (propagation.pending.at[--propagation.pending.count],
                         mark_result, &propagation);
    }
}

enum definedness
get_definedness (const struct function_context *context, ir_value value)
{
  if (is_undefined_value (value))
    return VALUE_UNDEFINED;
  struct function_facts *facts = context->facts;
  if (!facts->undefined_names)
    find_undefined_names (facts);
  unsigned index = ir_get_name_index (value);
  if (index < facts->name_limit && facts->undefined_names[index])
    return VALUE_MAYBE_UNDEFINED;
  return is_defined_value (value) ? VALUE_DEFINED : VALUE_UNKNOWN;
}

static bool
has_uninitialized_input (ir_stmt phi)
{
  for (int i = 0; i < ir_get_input_count (phi); i++)
    if (ir_get_initial_value_kind (ir_get_input (phi, i))
        == IR_UNINITIALIZED_VARIABLE)
      return true;
  return false;
}

/* Return true if NAME may have a use in BLOCK or in a later block of GRAPH. */

static bool
has_later_use (const struct graph *graph, ir_value name,
               const struct graph_block *block)
{
  ir_stmt uses[MAX_SEARCHED_USES];
  unsigned count = ir_get_uses (name, uses, MAX_SEARCHED_USES);
  for (unsigned i = 0; i < count && count <= MAX_SEARCHED_USES; i++)
    {
      const struct graph_block *user
          = find_graph_block (graph, ir_get_block (uses[i]));
      if (user && user >= block)
        return true;
    }
  return count > MAX_SEARCHED_USES;
}

bool
is_partly_set_variable_live (const struct graph *graph,
                             const struct graph_block *block)
{
  const struct graph_block *dominator = block->idom;
  for (int i = 0; dominator && i < MAX_SEARCHED_DOMINATORS;
       i++, dominator = dominator->idom)
    for (ir_stmt phi = ir_get_first_stmt (dominator->ir);
         phi && ir_is_phi (phi); phi = ir_get_next_stmt (phi))
      if (has_uninitialized_input (phi)
          && has_later_use (graph, ir_describe_operation (phi).result, block))
        return true;
  return false;
}
