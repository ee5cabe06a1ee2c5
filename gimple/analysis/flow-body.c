/* Decoding a function for the escape analysis.  */

#include "analysis/flow-body.h"
#include "ir/query/body.h"
#include "ir/query/branch.h"
#include "ir/query/cfg.h"
#include "ir/query/value.h"
#include "ir/query/variable.h"

static bool
is_entry_name (const struct flow_body *body, ir_value name)
{
  for (unsigned i = 0; i < body->parameter_count; i++)
    if (body->parameters[i].name == name)
      return true;
  return body->result.name == name;
}

static void
resolve_term (struct flow_body *body, struct ir_term *term)
{
  if (term->base == IR_BASE_NAME && ir_is_default_definition (term->name)
      && !is_entry_name (body, term->name))
    term->base = IR_BASE_UNKNOWN;
  if (term->base == IR_BASE_VTABLE)
    {
      term->name_index = body->vtables.count;
      APPEND (body->vtables, term->vtable);
    }
  if (term->base != IR_BASE_LOCAL)
    return;
  size_t position = body->locals.count;
  while (position && body->locals.at[position - 1] != term->local)
    position--;
  if (!position)
    APPEND (body->locals, term->local);
  term->name_index = (position ? position : body->locals.count) - 1;
}

static void
decode_stmt (struct flow_body *body, ir_stmt stmt)
{
  struct ir_flow flow;
  ir_describe_flow (stmt, &flow);
  if (flow.kind == IR_FLOW_NONE)
    return;
  struct ir_term *operands = POOL_NEW (struct ir_term, flow.operand_count);
  for (unsigned i = 0; i < flow.operand_count; i++)
    {
      operands[i] = flow.operands[i];
      resolve_term (body, &operands[i]);
    }
  resolve_term (body, &flow.result);
  flow.operands = operands;
  APPEND (body->stmts, (struct flow_stmt){ stmt, flow });
}

/* POSITIONS maps the index of a block in GCC to one plus that in BODY.  */

static void
decode_edges (struct flow_body *body, struct flow_block *block,
              const unsigned *positions)
{
  for (unsigned i = 0; i < ir_get_succ_count (block->ir); i++)
    {
      ir_edge edge = ir_get_succ (block->ir, i);
      struct ir_edge_info info = ir_describe_edge (edge);
      unsigned position = positions[ir_get_block_index (info.dest)];
      if (position)
        APPEND (
            block->succs,
            (struct flow_edge){
                edge, body->blocks[position - 1].first_pred + info.dest_index,
                position - 1, ir_get_edge_condition (edge) == IR_IF_TRUE });
    }
}

static bool
decode_current_function (struct flow_body *body, size_t max_stmt_count)
{
  struct ir_function_properties properties = ir_describe_function ();
  if (properties.has_abnormal_edges || properties.returns_twice)
    return false;
  body->name_limit = ir_get_name_limit ();
  body->parameter_count = ir_get_parameter_terms (nullptr, 0);
  body->parameters = POOL_NEW (struct ir_term, body->parameter_count);
  ir_get_parameter_terms (body->parameters, body->parameter_count);
  body->result = ir_get_result_term ();
  for (unsigned i = 0; i < body->parameter_count; i++)
    resolve_term (body, &body->parameters[i]);
  resolve_term (body, &body->result);

  ir_block *order = POOL_NEW (ir_block, ir_get_block_limit ());
  unsigned *positions = POOL_NEW (unsigned, ir_get_block_limit ());
  body->block_count = ir_get_reverse_postorder (order);
  body->blocks = POOL_NEW (struct flow_block, body->block_count);
  for (unsigned i = 0; i < body->block_count; i++)
    {
      struct flow_block *block = &body->blocks[i];
      block->ir = order[i];
      positions[ir_get_block_index (block->ir)] = i + 1;
      block->first_pred = body->edge_count;
      body->edge_count += ir_get_pred_count (block->ir);
      block->first_stmt = body->stmts.count;
      for (ir_stmt stmt = ir_get_first_stmt (block->ir); stmt;
           stmt = ir_get_next_stmt (stmt))
        {
          decode_stmt (body, stmt);
          if (body->stmts.count > max_stmt_count)
            return false;
        }
      block->stmt_end = body->stmts.count;
    }
  body->entry_edge
      = ir_describe_edge (ir_get_succ (ir_get_entry_block (), 0)).dest_index;
  for (unsigned i = 0; i < body->block_count; i++)
    decode_edges (body, &body->blocks[i], positions);
  return body->block_count > 0;
}

const struct flow_body *
decode_body (ir_function function, size_t max_stmt_count)
{
  struct flow_body *body = POOL_NEW (struct flow_body, 1);
  body->function = function;
  ir_enter_function (function);
  bool is_decoded = decode_current_function (body, max_stmt_count);
  ir_leave_function ();
  return is_decoded ? body : nullptr;
}

unsigned
find_block_index (const struct flow_body *body, const struct flow_stmt *stmt)
{
  unsigned index = 0;
  while (body->stmts.at + body->blocks[index].stmt_end <= stmt)
    index++;
  return index;
}
