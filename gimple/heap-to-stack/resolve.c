/* Applying the values that the escape analysis has found.

     frame.tag = 0;                    frame.tag = 0;
     frame.value = &frame.item;        frame.value = &frame.item;
     loop:                             loop:
       if (frame.tag != 0)
         escape (&frame);
       p = frame.value;
       x = *p;                           x = frame.item;

   GCC cannot do this: the branch stays because the frame escapes, and the
   frame escapes because the branch stays.

   A virtual call whose vtables are all known becomes one call for each:

     f = vptr[2];                      if (vptr == &vtable_for_square[2])
     a = f (p);                          a = square::get_area (p);
                                       else
                                         a = circle::get_area (p);  */

#include "heap-to-stack/resolve.h"
#include "analysis/call-targets.h"
#include "ir/edit/body.h"
#include "ir/query/body.h"

/* Whether the indirect call STMT of ROOT can become direct.  */

static bool
is_resolved_call (const struct activation *root, const struct flow_stmt *stmt)
{
  ir_function target = get_stmt_state (root, stmt)->target;
  return target && stmt->flow.operands[0].base == IR_BASE_NAME
         && ir_matches_signature (stmt->ir, target);
}

/* Return the one reachable edge of BLOCK if it has others too; else null.  */

static ir_edge
find_only_edge (const struct activation *root, const struct flow_block *block)
{
  ir_edge found = nullptr;
  for (size_t i = 0; i < block->succs.count; i++)
    if (root->is_edge_reachable[block->succs.at[i].number])
      {
        if (found)
          return nullptr;
        found = block->succs.at[i].ir;
      }
  return block->succs.count > 1 ? found : nullptr;
}

/* Make the call STMT of ROOT direct.  A virtual call keeps its first target,
   and gets a copy for each vtable that has another.  */

static void
resolve_call (ir_editor editor, const struct activation *root,
              const struct flow_stmt *stmt)
{
  const struct stmt_state *state = get_stmt_state (root, stmt);
  const struct ir_term *callee = stmt->flow.operands;
  struct value_set entries = get_term_value (root, callee);
  for (unsigned i = 0; state->next_target && i < entries.address_count; i++)
    {
      const struct address *entry = &entries.addresses[i];
      ir_function method = get_virtual_method (entry);
      if (method && method != state->target)
        ir_add_direct_call (editor, stmt->ir, method, callee->name,
                            entry->object->vtable,
                            entry->range.begin - callee->offset);
    }
  ir_set_callee (editor, stmt->ir, state->target);
}

void
resolve_branches (ir_editor editor, const struct activation *root)
{
  for (unsigned i = 0; i < root->body->block_count; i++)
    {
      ir_edge edge = find_only_edge (root, &root->body->blocks[i]);
      if (edge)
        ir_force_edge (editor, edge);
    }
}

void
resolve_control_flow (ir_editor editor, const struct activation *root)
{
  resolve_branches (editor, root);

  FOR_EACH_REACHABLE_STMT (stmt, root)
  if (is_resolved_call (root, stmt))
    resolve_call (editor, root, stmt);
}

static void
resolve_dereference (ir_editor editor, const struct activation *root,
                     ir_stmt stmt, const struct ir_term *term)
{
  if (!term->is_memory || term->base != IR_BASE_NAME)
    return;
  const struct value_set *pointer = &root->values[term->name_index];
  const struct address *target = pointer->addresses;
  if (pointer->address_count == 1 && !may_point_elsewhere (pointer)
      && target->range.is_exact && target->object->local)
    ir_bind_pointer (editor, stmt, term->name, target->object->local,
                     target->range.begin);
}

static void
analyze_values (const struct function_context *, struct plan_list *plans)
{
  const struct escape_analysis *analysis = analyze_escapes (nullptr);
  if (analysis)
    APPEND (*plans,
            (struct transform_plan){ .data = analysis->activations.at[0] });
}

static void
apply_values (ir_editor editor, const struct function_context *,
              const struct plan_list *plans)
{
  const struct activation *root = plans->at[0].data;
  FOR_EACH_REACHABLE_STMT (stmt, root)
  if (stmt->flow.kind == IR_FLOW_MOVE)
    {
      resolve_dereference (editor, root, stmt->ir, &stmt->flow.result);
      resolve_dereference (editor, root, stmt->ir, stmt->flow.operands);
    }
  resolve_control_flow (editor, root);
}

const struct transform resolve_transform = { .id = TRANSFORM_HEAP_TO_STACK,
                                             .analyze = analyze_values,
                                             .apply = apply_values,
                                             .commit = COMMIT_SSA_UPDATE,
                                             .is_auxiliary = true };
