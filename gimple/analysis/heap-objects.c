/* Evaluating allocations.  One object stands for all the blocks of a call.  */

#include "analysis/heap-objects.h"
#include "ir/query/allocation.h"
#include "ir/query/value.h"

/* Create the object of the allocation STMT, unless it exists.  */

static void
create_heap_object (struct escape_analysis *analysis,
                    struct memory_state *memory, struct activation *activation,
                    const struct flow_stmt *stmt)
{
  struct stmt_state *state = get_stmt_state (activation, stmt);
  if (state->allocated)
    return;
  state->allocated = create_object (analysis, activation);
  state->allocated->allocation = stmt;
  state->allocated->requested_size = UNBOUNDED_BYTES;
  struct ir_allocation allocation = ir_describe_allocation (stmt->ir);
  struct value_set pointer = get_address_value (state->allocated);
  if (allocation.count)
    APPEND (
        state->allocated->cells,
        (struct cell){ { 0, UNBOUNDED_BYTES, true }, { .has_zero = true } });
  if (!allocation.is_removal_enabled)
    escape_value (memory, &pointer, REASON_REMOVAL_DISABLED);
  if (stmt->flow.result.is_memory)
    escape_value (memory, &pointer, REASON_STORED_OUTSIDE);
  pointer.has_zero = allocation.may_return_null;
  write_term (memory, activation, &stmt->flow.result, pointer);
}

/* Return the size that the allocation STMT requests, or UNBOUNDED_BYTES if it
   has no single value.  */

static int64_t
get_requested_size (const struct activation *activation,
                    const struct flow_stmt *stmt)
{
  struct ir_allocation allocation = ir_describe_allocation (stmt->ir);
  int64_t size;
  if (allocation.string || allocation.count)
    return UNBOUNDED_BYTES;
  if (ir_get_integer_value (allocation.size, &size))
    return size;
  const struct value_set *value
      = &activation->values[ir_get_name_index (allocation.size)];
  return value->integer > 0 && is_one_integer (value) ? value->integer
                                                      : UNBOUNDED_BYTES;
}

void
evaluate_allocation (struct escape_analysis *analysis,
                     struct memory_state *memory,
                     struct activation *activation,
                     const struct flow_stmt *stmt)
{
  create_heap_object (analysis, memory, activation, stmt);
  get_stmt_state (activation, stmt)->allocated->requested_size
      = get_requested_size (activation, stmt);
  if (!stmt->flow.operand_count)
    return;
  struct memory_access source
      = get_term_access (activation, stmt->flow.operands);
  struct memory_access copy
      = { get_address_value (get_stmt_state (activation, stmt)->allocated), -1,
          true };
  copy_memory (memory, &copy, &source);
}

/* The result of realloc belongs to the objects of its argument, whether the
   block has moved or not.  It needs an object of its own only if the argument
   may be null, other than by the failure of an allocation.  */

void
evaluate_reallocation (struct escape_analysis *analysis,
                       struct memory_state *memory,
                       struct activation *activation,
                       const struct flow_stmt *stmt)
{
  struct value_set pointer = get_term_value (activation, stmt->flow.operands);
  bool creates_block = pointer.has_zero;
  for (unsigned i = 0; i < pointer.address_count; i++)
    {
      const struct flow_stmt *origin = pointer.addresses[i].object->allocation;
      creates_block &= !origin || origin->flow.kind == IR_FLOW_REALLOCATE;
    }
  if (creates_block)
    create_heap_object (analysis, memory, activation, stmt);
  join_values (&pointer, &(struct value_set){ .has_zero = true });
  write_term (memory, activation, &stmt->flow.result, pointer);
}
