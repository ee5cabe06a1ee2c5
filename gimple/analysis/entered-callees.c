/* Choosing the calls for which a summary of the callee is not enough: those
   that allocate, that would let an object escape, or that are indirect.  */

#include "analysis/entered-callees.h"
#include "analysis/call-targets.h"
#include "ir/query/allocation.h"
#include "ir/query/body.h"
#include "ir/query/loop.h"

constexpr unsigned MAX_CALLEE_STMTS = 300;
/* The second applies once an indirect call has been resolved.  */
constexpr size_t MAX_ENTERED_STMTS = 1200;
constexpr size_t MAX_ENTERED_CLOSURE_STMTS = 8000;
constexpr int MAX_ACTIVE_COPIES = 2; /* Of one callee in a chain of calls.  */

static const struct flow_body *
get_callee_body (struct entered_callees *entered, ir_function callee)
{
  FOR_EACH (const struct flow_body, body, entered->bodies)
    if (body->function == callee)
      return body->block_count ? body : nullptr;
  const struct flow_body *body = decode_body (callee, MAX_CALLEE_STMTS);
  struct flow_body *failure = POOL_NEW (struct flow_body, 1);
  failure->function = callee;
  APPEND (entered->bodies, body ? body : failure);
  return body;
}

/* Whether the call STMT of TARGET would let an object escape, or would obscure
   the contents of a closure.  Store true in *PASSES_OBJECT if it receives an
   object that has not escaped.  */

static bool
captures_argument (const struct activation *activation,
                   const struct flow_stmt *stmt, ir_function target,
                   bool *passes_object)
{
  for (unsigned i = 0; i < stmt->flow.operand_count; i++)
    for (unsigned slot = 0; slot < count_slots (&stmt->flow.operands[i]);
         slot++)
      {
        struct value_set pointer
            = get_passed_value (activation, &stmt->flow, i, slot);
        struct pointer_effects effects = { .is_captured = true };
        if (!would_capture (&pointer, &effects))
          continue;
        *passes_object = true;
        effects = get_pointer_effects (stmt->ir, &stmt->flow, target, i, slot);
        if (would_capture (&pointer, &effects)
            || ((effects.is_written || effects.is_written_indirectly
                 || effects.is_returned)
                && reaches_function_pointer (&pointer)))
          return true;
      }
  return false;
}

void
enter_callee (struct entered_callees *entered, struct activation *activation,
              const struct flow_stmt *stmt, struct stmt_state *state)
{
  ir_function target = state->target;
  if (state->is_not_inlinable
      || (state->callee && state->callee->requires_inlining))
    return;
  bool may_pass_block
      = stmt->flow.is_pointer_sized
        || (stmt->flow.result.is_memory && !stmt->flow.has_return_slot);
  bool is_required
      = is_indirect_call (&stmt->flow)
        || captures_argument (activation, stmt, target, &may_pass_block);
  if (state->callee)
    {
      state->callee->requires_inlining = is_required;
      return;
    }
  if (!is_required && !may_pass_block)
    return;

  state->is_not_inlinable = true;
  /* The iterations would share the locals of the inlined callee.  */
  if (ir_is_in_parallel_loop (stmt->ir))
    return;
  ir_function callee = ir_resolve_alias (target);
  if (!callee || ir_describe_body (callee).instructions > MAX_CALLEE_STMTS
      || !entered->can_inline (
          entered->analysis->activations.at[0]->body->function, callee)
      || !ir_matches_signature (stmt->ir, callee))
    return;
  /* Nested generators of one type share their member functions.  */
  int active_count = 0;
  for (const struct activation *outer = activation; outer;
       outer = outer->caller)
    if (outer->body->function == callee
        && (++active_count == MAX_ACTIVE_COPIES || !outer->caller))
      return;
  if (!is_required
      && ir_get_stmt_frequency (activation->body->function, stmt->ir)
                 * get_allocator_calls (callee, entered->can_inline)
                       .allocation_frequency
             < MIN_ALLOCATION_FREQUENCY / 4)
    {
      state->is_not_inlinable = false;
      return;
    }
  const struct flow_body *body = get_callee_body (entered, callee);
  if (!body || body->parameter_count + 1 != stmt->flow.operand_count
      || entered->stmt_count + body->stmts.count
             > (entered->has_closure ? MAX_ENTERED_CLOSURE_STMTS
                                     : MAX_ENTERED_STMTS))
    return;
  entered->stmt_count += body->stmts.count;
  state->is_not_inlinable = false;
  state->callee = create_activation (entered->analysis, body);
  state->callee->caller = activation;
  state->callee->call = stmt;
  state->callee->frequency = get_frequency (activation, stmt);
  state->callee->is_resumed
      = is_indirect_call (&stmt->flow) && !stmt->flow.is_virtual_call;
  state->callee->requires_inlining = is_required;
  entered->has_closure |= state->callee->is_resumed;
}
