/* The rules for moving an allocation to the stack.  */

#include "legality/lifetime.h"
#include "ir/query/body.h"
#include "ir/query/call-graph.h"
#include "ir/query/cfg.h"
#include "ir/query/loop.h"
#include "legality/recursion.h"
#include "legality/secret-objects.h"

static void
find_marked_tail_call (void *is_found, ir_stmt call, ir_function)
{
  *(bool *)is_found |= ir_is_marked_tail_call (call);
}

enum reason_code
check_frame (const struct function_context *context)
{
  struct ir_frame_options options = ir_get_frame_options ();
  ir_function function = ir_get_current_node ();
  if (options.has_sanitizer)
    return REASON_SANITIZER;
  if (options.conserves_stack)
    return REASON_STACK_CONSERVED;
  if (options.may_access_null)
    return REASON_NULL_ACCESS;
  if (context->properties.returns_twice
      || context->properties.has_abnormal_edges)
    return REASON_ABNORMAL_EDGES;
  if (is_recursive (function))
    return REASON_RECURSIVE;
  bool has_tail_call = false;
  ir_visit_calls (function, find_marked_tail_call, &has_tail_call);
  return has_tail_call ? REASON_REQUIRED_TAIL_CALL : REASON_NONE;
}

static bool
refers_to (const struct activation *activation, const struct ir_term *term,
           const struct memory_object *object)
{
  return term->base == IR_BASE_NAME
         && find_address (&activation->values[term->name_index], object);
}

/* Whether the block that contains STMT can execute again after it.  */

static bool
is_in_cycle (const struct activation *activation, const struct flow_stmt *stmt)
{
  const struct flow_body *body = activation->body;
  unsigned start = find_block_index (body, stmt);
  bool *is_visited = POOL_NEW (bool, body->block_count);
  LIST (unsigned) pending = {};
  APPEND (pending, start);
  for (size_t i = 0; i < pending.count; i++)
    {
      const struct flow_block *block = &body->blocks[pending.at[i]];
      for (size_t j = 0; j < block->succs.count; j++)
        {
          const struct flow_edge *edge = &block->succs.at[j];
          if (activation->is_edge_reachable[edge->number]
              && !is_visited[edge->dest])
            {
              is_visited[edge->dest] = true;
              APPEND (pending, edge->dest);
            }
        }
    }
  return is_visited[start];
}

/* Whether a pointer to an earlier block of OBJECT may be live at its
   allocation.  The definition of a live name dominates that point.  A pointer
   in the block itself can only be reached through another one.  */

static bool
may_be_live_at_allocation (const struct escape_analysis *analysis,
                           const struct memory_object *object)
{
  FOR_EACH (const struct memory_object, other, analysis->objects)
    if (other != object && holds_address (other, object))
      return true;
  ir_block block = ir_get_block (object->allocation->ir);
  FOR_EACH_REACHABLE_STMT (stmt, object->activation)
  if (stmt < object->allocation && !stmt->flow.result.is_memory
      && refers_to (object->activation, &stmt->flow.result, object)
      && ir_dominates (ir_get_block (stmt->ir), block))
    return true;
  return false;
}

static void
add_release (struct allocation_lifetime *lifetime,
             const struct flow_stmt *stmt)
{
  const struct ir_term *operand = stmt->flow.operands;
  struct value_set pointer
      = get_term_value (lifetime->object->activation, operand);
  if (!ir_is_matching_release (lifetime->stmt, stmt->ir))
    lifetime->rejection = (struct rejection){ REASON_OTHER_RELEASE, stmt->ir };
  /* Other calls of it may have been inlined, and are no longer releases.  */
  ir_function callee = ir_get_named_callee (stmt->ir);
  if (callee && ir_describe_node (callee).may_be_inlined)
    lifetime->rejection
        = (struct rejection){ REASON_INLINED_RELEASE, stmt->ir };
  struct ir_allocation reallocation = {};
  if (stmt->flow.kind == IR_FLOW_REALLOCATE)
    {
      reallocation = ir_describe_allocation (stmt->ir);
      lifetime->is_resizable = true;
    }
  APPEND (lifetime->releases,
          (struct release){ stmt->ir, operand->name,
                            pointer.address_count == 1 && !pointer.has_unknown
                                && !pointer.integer && !pointer.function,
                            reallocation.size });
}

/* Whether STMT reads or writes OBJECT, or passes it to a callee.  */

static bool
accesses_object (const struct flow_stmt *stmt,
                 const struct memory_object *object)
{
  const struct ir_flow *flow = &stmt->flow;
  for (unsigned i = 0; i < flow->operand_count; i++)
    if ((flow->operands[i].is_memory || flow->kind == IR_FLOW_CALL)
        && refers_to (object->activation, &flow->operands[i], object))
      return true;
  return flow->result.is_memory
         && refers_to (object->activation, &flow->result, object);
}

struct allocation_lifetime
check_lifetime (const struct function_context *context,
                const struct escape_analysis *analysis,
                const struct memory_object *object)
{
  struct allocation_lifetime lifetime
      = { .object = object,
          .stmt = object->allocation->ir,
          .call = ir_describe_allocation (object->allocation->ir),
          .rejection = object->escape,
          .is_resizable
          = object->allocation->flow.kind == IR_FLOW_REALLOCATE };
  /* The iterations would share the buffer.  */
  if (!lifetime.rejection.code && ir_is_in_parallel_loop (lifetime.stmt))
    lifetime.rejection.code = REASON_PARALLEL_LOOP;
  if (lifetime.rejection.code)
    return lifetime;
  FOR_EACH_REACHABLE_STMT (stmt, object->activation)
  if ((stmt->flow.kind == IR_FLOW_RELEASE
       || stmt->flow.kind == IR_FLOW_REALLOCATE)
      && refers_to (object->activation, stmt->flow.operands, object))
    add_release (&lifetime, stmt);
  else if (accesses_object (stmt, object))
    {
      APPEND (lifetime.accesses, stmt->ir);
      /* A barrier keeps a zeroization of the heap, but not always one of a
           local.  */
      if (context->properties.has_memory_asm && stores_constant (&stmt->flow))
        lifetime.rejection = (struct rejection){ REASON_ZEROIZED, stmt->ir };
    }
  ir_stmt zeroization = find_zeroizing_stmt (analysis, object);
  if (zeroization)
    lifetime.rejection = (struct rejection){ REASON_ZEROIZED, zeroization };
  if (!lifetime.releases.count)
    lifetime.rejection.code = REASON_NOT_RELEASED;
  lifetime.may_overlap = is_in_cycle (object->activation, object->allocation)
                         && may_be_live_at_allocation (analysis, object);
  return lifetime;
}
