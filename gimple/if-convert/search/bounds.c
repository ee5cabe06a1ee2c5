/* A search keeps two indices, a pointer and a length, two pointers, or the
   current node of a tree.  */

#include "if-convert/search/bounds.h"
#include "emit/speculation.h"
#include "ir/edit/emit.h"
#include "ir/query/branch.h"
#include "ir/query/statement.h"
#include "ir/query/value.h"

/* Return an upper bound on the integer PHI of BODY on entry to the loop.  */

static int64_t
get_initial_maximum (const struct loop_body *body, ir_stmt phi)
{
  int64_t result = 0;
  for (unsigned i = 0; i < body->header->pred_count; i++)
    {
      int64_t min, max;
      ir_get_value_bounds (
          ir_get_phi_argument (phi, body->header->preds[i]->ir), &min, &max);
      if (!body->header->preds[i]->is_back && max > result)
        result = max;
    }
  return result;
}

struct search_bounds
find_search_bounds (const struct loop_body *body,
                    const struct conversion *conversion)
{
  struct search_bounds bounds = {};
  FOR_EACH_BODY_STMT (entry, body)
    {
      if (!entry->is_loop_carried
          || !find_output (conversion, ir_get_phi_argument (
                                           entry->stmt, body->back_edge->ir)))
        continue;
      struct ir_type_info type
          = ir_describe_type (ir_get_type (entry->operation.result));
      if (type.kind == IR_POINTER)
        APPEND (bounds.pointers, entry);
      if (type.kind != IR_INTEGER)
        continue;
      APPEND (bounds.integers, entry);
      int64_t max = get_initial_maximum (body, entry->stmt);
      if (max > bounds.max_length)
        bounds.max_length = max;
    }
  if (!bounds.integers.count)
    bounds.max_length = INT64_MAX;
  return bounds;
}

/* Return the latest value of the PHI of BODY in the block EXIT.  An earlier
   one would need a register of its own.  */

static ir_value
get_latest_value (const struct loop_body *body, const struct body_stmt *phi,
                  const struct graph_block *exit)
{
  ir_value next = ir_get_phi_argument (phi->stmt, body->back_edge->ir);
  return dominates (find_body_stmt (body, next)->block, exit)
             ? next
             : phi->operation.result;
}

bound_value_list
get_final_bounds (const struct loop_body *body,
                  const struct search_bounds *bounds,
                  const struct graph_block *exit)
{
  bound_value_list values = {};
  FOR_EACH (struct body_stmt, phi, bounds->integers)
    APPEND (values, get_latest_value (body, phi, exit));
  /* The next node of a tree is null at each leaf.  */
  FOR_EACH (struct body_stmt, phi, bounds->pointers)
    APPEND (values, is_range_measurable (bounds)
                        ? get_latest_value (body, phi, exit)
                        : phi->operation.result);
  return values;
}

bool
is_range_measurable (const struct search_bounds *bounds)
{
  return bounds->integers.count || bounds->pointers.count == 2;
}

/* Emit whether the pointers A and B are more than BYTES apart.  */

static ir_value
emit_is_distance_greater (ir_editor editor, ir_value a, ir_value b,
                          int64_t bytes)
{
  ir_datatype type = ir_get_size_type ();
  ir_value biased = emit_wrapping_binary (
      editor, IR_ADD, type,
      emit_wrapping_binary (editor, IR_SUBTRACT, type, a, b),
      ir_build_integer (type, bytes));
  return ir_emit_binary (editor, IR_LESS, ir_build_integer (type, 2 * bytes),
                         biased);
}

ir_value
emit_is_range_longer (ir_editor editor, const struct search_bounds *bounds,
                      ir_edge entry_edge, int64_t length,
                      int64_t element_bytes)
{
  if (!bounds->integers.count)
    return emit_is_distance_greater (
        editor, ir_get_phi_argument (bounds->pointers.at[0]->stmt, entry_edge),
        ir_get_phi_argument (bounds->pointers.at[1]->stmt, entry_edge),
        length * element_bytes);
  ir_value is_longer = ir_build_zero (ir_get_bool_type ());
  FOR_EACH (struct body_stmt, phi, bounds->integers)
    {
      ir_value initial = ir_get_phi_argument (phi->stmt, entry_edge);
      ir_datatype type = ir_get_type (initial);
      if (ir_describe_type (type).precision >= 32)
        is_longer = ir_emit_binary (
            editor, IR_OR, is_longer,
            ir_emit_binary (editor, IR_LESS, ir_build_integer (type, length),
                            initial));
    }
  return is_longer;
}
