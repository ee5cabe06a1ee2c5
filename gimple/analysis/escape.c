/* The fixed-point iteration of the escape analysis.

   Each sweep evaluates the reachable statements of the current function in
   reverse postorder, and those of an entered callee at its call.  Values,
   cells, escapes and reachable edges only grow.  */

#include "analysis/escape.h"
#include "analysis/call-targets.h"
#include "analysis/entered-callees.h"
#include "analysis/heap-objects.h"
#include "analysis/operations.h"
#include "ir/query/value.h"

constexpr size_t MAX_ANALYZED_STMTS = 4000;
constexpr int MAX_EVALUATED_STMTS = 200000;

struct solver
{
  struct escape_analysis result;
  struct memory_state memory;
  struct entered_callees entered;
  int evaluated_stmt_count;
};

static void
evaluate_opaque (struct solver *solver, struct activation *activation,
                 const struct ir_flow *flow)
{
  static const enum reason_code reasons[]
      = { [IR_OPAQUE_OTHER] = REASON_OPAQUE_USE,
          [IR_OPAQUE_ASM] = REASON_ASM_USE,
          [IR_OPAQUE_VOLATILE] = REASON_VOLATILE_USE };
  for (unsigned i = 0; i < flow->operand_count; i++)
    {
      const struct ir_term *operand = &flow->operands[i];
      struct value_set value = get_term_value (activation, operand);
      escape_value (&solver->memory, &value, reasons[flow->opaque_cause]);
      if (operand->base == IR_BASE_NAME && !operand->is_memory
          && ir_get_definition (operand->name) == solver->memory.current_stmt)
        write_term (&solver->memory, activation, operand, unknown_value);
    }
  write_term (&solver->memory, activation, &flow->result, unknown_value);
}

static void evaluate_activation (struct solver *solver,
                                 struct activation *activation);

static void
evaluate_entered_call (struct solver *solver, struct activation *callee)
{
  const struct ir_flow *call = &callee->call->flow;
  const struct flow_body *body = callee->body;
  for (unsigned i = 0; i < body->parameter_count; i++)
    move_term (&solver->memory, callee, &body->parameters[i], callee->caller,
               &call->operands[i + 1]);
  if (body->result.base == IR_BASE_NAME)
    {
      struct ir_term slot = call->result;
      slot.is_memory = false;
      move_term (&solver->memory, callee, &body->result, callee->caller,
                 &slot);
    }
  mark_duplicated_vtables (&solver->memory, callee);
  evaluate_activation (solver, callee);
}

static void
evaluate_summarized_call (struct solver *solver, struct activation *activation,
                          const struct flow_stmt *stmt, ir_function target)
{
  const struct ir_flow *flow = &stmt->flow;
  struct value_set result = unknown_value;
  for (unsigned i = 0; i < flow->operand_count; i++)
    for (unsigned slot = 0; slot < count_slots (&flow->operands[i]); slot++)
      {
        struct value_set pointer
            = get_passed_value (activation, flow, i, slot);
        if (!pointer.address_count)
          continue;
        struct pointer_effects effects
            = get_pointer_effects (stmt->ir, flow, target, i, slot);
        apply_effects (&solver->memory, &pointer, &effects);
        if (effects.is_returned && i != RETURN_SLOT)
          join_values (&result, &pointer);
      }
  if (flow->contract == IR_CONTRACT_PARSES)
    {
      struct ir_term end = flow->operands[2];
      end.is_memory = true;
      end.size = end.is_inexact ? -1 : ir_get_pointer_size ();
      write_term (
          &solver->memory, activation, &end,
          obscure_value (get_term_value (activation, &flow->operands[1])));
    }
  write_term (&solver->memory, activation, &flow->result,
              obscure_value (result));
}

static void
evaluate_call (struct solver *solver, struct activation *activation,
               const struct flow_stmt *stmt)
{
  struct stmt_state *state = get_stmt_state (activation, stmt);
  struct value_set callee
      = get_term_value (activation, &stmt->flow.operands[0]);
  bool is_known
      = find_call_targets (activation, stmt, solver->entered.can_inline);
  escape_value (&solver->memory, &callee, REASON_OPAQUE_USE);
  if (!is_known)
    evaluate_summarized_call (solver, activation, stmt, nullptr);
  /* A call through a null pointer has no target, and does not return.  */
  for (; state && state->target; state = state->next_target)
    {
      if (solver->entered.can_inline)
        enter_callee (&solver->entered, activation, stmt, state);
      if (state->callee)
        evaluate_entered_call (solver, state->callee);
      else
        evaluate_summarized_call (solver, activation, stmt, state->target);
    }
}

static void
evaluate_return (struct solver *solver, struct activation *activation,
                 const struct ir_flow *flow)
{
  static const struct ir_term no_operand;
  const struct ir_term *operand
      = flow->operand_count ? flow->operands : &no_operand;
  if (!activation->caller)
    {
      struct value_set value = read_term (activation, operand);
      escape_value (&solver->memory, &value, REASON_RETURNED);
    }
  else if (activation->body->result.base != IR_BASE_NAME)
    move_term (&solver->memory, activation->caller,
               &activation->call->flow.result, activation, operand);
}

static void
evaluate_stmt (struct solver *solver, struct activation *activation,
               const struct flow_block *block, const struct flow_stmt *stmt)
{
  const struct ir_flow *flow = &stmt->flow;
  const struct ir_term *operands = flow->operands;
  struct value_set result = {};
  solver->memory.current_stmt = stmt->ir;
  switch (flow->kind)
    {
    case IR_FLOW_MOVE:
      if (flow->result.is_memory)
        return move_term (&solver->memory, activation, &flow->result,
                          activation, operands);
      [[fallthrough]];
    case IR_FLOW_ADD:
    case IR_FLOW_ADVANCE:
    case IR_FLOW_ALIGN:
    case IR_FLOW_COMPUTE:
    case IR_FLOW_EQUAL:
    case IR_FLOW_NOT_EQUAL:
      result = evaluate_operation (activation, flow);
      break;
    case IR_FLOW_PHI:
      for (unsigned i = 0; i < flow->operand_count; i++)
        if (activation->is_edge_reachable[block->first_pred + i])
          move_term (&solver->memory, activation, &flow->result, activation,
                     &operands[i]);
      return;
    case IR_FLOW_COPY_BYTES:
      move_term (&solver->memory, activation, &operands[0], activation,
                 &operands[1]);
      result = get_term_value (activation, &operands[0]);
      break;
    case IR_FLOW_FILL_BYTES:
      result = get_term_value (activation, &operands[1]);
      write_term (&solver->memory, activation, &operands[0],
                  operands[1].base == IR_BASE_ZERO && !operands[1].offset
                      ? result
                      : obscure_value (result));
      result = get_term_value (activation, &operands[0]);
      break;
    case IR_FLOW_ALLOCATE:
      return evaluate_allocation (&solver->result, &solver->memory, activation,
                                  stmt);
    case IR_FLOW_REALLOCATE:
      return evaluate_reallocation (&solver->result, &solver->memory,
                                    activation, stmt);
    case IR_FLOW_CALL:
      return evaluate_call (solver, activation, stmt);
    case IR_FLOW_RETURN:
      return evaluate_return (solver, activation, flow);
    case IR_FLOW_OPAQUE:
      return evaluate_opaque (solver, activation, flow);
    case IR_FLOW_NONE:
    case IR_FLOW_SWITCH:
    case IR_FLOW_RELEASE:
      return;
    }
  if (flow->extracts_bits)
    escape_value (&solver->memory, &result, REASON_ADDRESS_BITS);
  write_term (&solver->memory, activation, &flow->result, result);
}

static void
evaluate_activation (struct solver *solver, struct activation *activation)
{
  const struct flow_body *body = activation->body;
  for (unsigned index = 0; index < body->block_count; index++)
    {
      const struct flow_block *block = &body->blocks[index];
      if (!activation->is_block_reachable[index])
        continue;
      solver->evaluated_stmt_count += block->stmt_end - block->first_stmt + 1;
      for (unsigned i = block->first_stmt; i < block->stmt_end; i++)
        evaluate_stmt (solver, activation, block, &body->stmts.at[i]);
      for (size_t i = 0; i < block->succs.count; i++)
        {
          const struct flow_edge *edge = &block->succs.at[i];
          if (activation->is_edge_reachable[edge->number]
              || (block->stmt_end > block->first_stmt
                  && !may_take_edge (
                      activation, &body->stmts.at[block->stmt_end - 1], edge)))
            continue;
          activation->is_edge_reachable[edge->number] = true;
          activation->is_block_reachable[edge->dest] = true;
          solver->memory.is_changed = true;
        }
    }
}

/* After a sweep that has changed nothing, make the loads that have found no
   store unknown.  Return whether another sweep is needed.  */

static bool
settle_uninitialized_loads (struct solver *solver)
{
  bool is_converged = !solver->memory.is_changed, needs_sweep = !is_converged;
  FOR_EACH (struct memory_object, object, solver->result.objects)
    {
      if (is_converged && object->has_uninitialized_load
          && !object->is_uninitialized_unknown && !object->escape.code)
        needs_sweep = object->is_uninitialized_unknown = true;
      object->has_uninitialized_load = false;
    }
  return needs_sweep;
}

const struct escape_analysis *
analyze_escapes (inlining_rule *can_inline)
{
  const struct flow_body *body
      = decode_body (ir_get_current_node (), MAX_ANALYZED_STMTS);
  if (!body)
    return nullptr;
  struct solver *solver = POOL_NEW (struct solver, 1);
  solver->entered = (struct entered_callees){ .analysis = &solver->result,
                                              .can_inline = can_inline };
  struct activation *root = create_activation (&solver->result, body);
  for (unsigned i = 0; i < body->parameter_count; i++)
    write_term (&solver->memory, root, &body->parameters[i], unknown_value);
  write_term (&solver->memory, root, &body->result, unknown_value);
  struct value_set result = get_term_value (root, &body->result);
  escape_value (&solver->memory, &result, REASON_RETURNED);
  do
    {
      if (solver->evaluated_stmt_count > MAX_EVALUATED_STMTS)
        return nullptr;
      solver->memory.is_changed = false;
      evaluate_activation (solver, root);
    }
  while (settle_uninitialized_loads (solver));
  return &solver->result;
}
