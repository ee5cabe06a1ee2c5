/* GCC's combiner simplifies "c ? *(c ? p : q) : x" to "c ? *p : x", and then
   loads from P whatever C is.  It does the same to the masked operands of a
   float operation.  So an empty asm must hide such an operand from it.

     a = c ? p : q;              t = c ? p : q;
     v = *a;               =>    asm ("" : "=r" (a) : "0" (t));
     r = c ? v : x;              v = *a;
                                 r = c ? v : x;

   The combiner sees instructions, so the address may depend on C through any
   operation that reads the flags, as in "p[c]" or "p[MIN (i, n)]".  It also
   runs after branches have become conditional moves, so a PHI may take the
   role of either select, and the statements need only be in the same loop.  */

#include "fixup/combiner-hazards.h"
#include "analysis/graph.h"
#include "ir/query/branch.h"
#include "ir/query/cfg.h"
#include "ir/query/operation.h"
#include "ir/query/region.h"
#include "ir/query/statement.h"
#include "ir/query/value.h"
#include "support/pool.h"

/* Conversions and address arithmetic take no instruction of their own.  */
constexpr int MAX_COMBINED_STMTS = 8;

/* What is known about an SSA name.  */
struct name_state
{
  /* The largest depth of a visit, by FEEDS_TRAP and STARTS_AT_SELECT.  */
  uint8_t depths[2][2];
  bool is_hidden;
};

/* A walk from a value that a select or PHI chooses, through definitions.  */
struct operand_walk
{
  const struct graph *graph;
  struct name_state *states; /* By SSA name.  */
  void (*visit) (void *, ir_stmt);
  void *data;                     /* For VISIT.  */
  const struct graph_block *loop; /* In which the value is chosen.  */
  bool starts_at_select; /* At one of the two values that it chooses.  */
};

static void
record_select (void *has_selects, ir_stmt)
{
  *(bool *)has_selects = true;
}

static bool
is_register_integer_type (ir_datatype datatype)
{
  struct ir_type_info type = ir_describe_type (datatype);
  return type.kind <= IR_POINTER && type.precision > 1
         && type.bits <= ir_describe_type (ir_get_index_type ()).bits;
}

/* Return true if the result of STMT, which OPERATION describes, can be hidden
   and may come from an instruction that reads the flags.  A bool, or a value
   that is too wide, is hidden once it is converted.  */

static bool
may_read_flags (ir_stmt stmt, const struct ir_operation *operation)
{
  ir_datatype type = ir_get_type (operation->result);
  if (!is_register_integer_type (type))
    return operation->opcode == IR_OP_SELECT
           && ir_describe_type (type).kind == IR_FLOAT
           && !ir_describe_effects (stmt).may_throw;
  if (operation->opcode == IR_OP_PHI)
    return !ir_is_abnormal (operation->result);
  if (ir_describe_effects (stmt).may_throw)
    return false;
  switch (operation->opcode)
    {
    case IR_OP_MOVE:
      return !is_register_integer_type (ir_get_type (operation->operands[0]));
    case IR_OP_DIVIDE:
    case IR_OP_EXTREMUM:
    case IR_OP_SELECT:
      return true;
    case IR_OP_OTHER:
      return ir_describe_type (type).kind != IR_POINTER;
    case IR_OP_CALL:
      return ir_is_intrinsic_call (stmt);
    default:
      return false;
    }
}

/* A builtin can be one instruction that loads, or computes with floats.  */

static bool
may_trap (ir_stmt stmt, enum ir_opcode opcode)
{
  if (opcode == IR_OP_CALL)
    return ir_is_intrinsic_call (stmt);
  return opcode == IR_OP_LOAD
         || (opcode != IR_OP_PHI && ir_describe_effects (stmt).may_trap);
}

/* Report the hazards among the DEPTH statements that lead to VALUE. FEEDS_TRAP
   is true once WALK has passed a load or an operation that may trap.  */

static void
visit_definitions (const struct operand_walk *walk, ir_value value,
                   bool feeds_trap, int depth)
{
  ir_stmt stmt = ir_get_definition (value);
  const struct graph_block *block
      = stmt ? find_graph_block (walk->graph, ir_get_block (stmt)) : nullptr;
  if (!block || block->loop != walk->loop
      || (ir_is_phi (stmt) && is_loop_header (block)))
    return;
  struct name_state *state = &walk->states[ir_get_name_index (value)];
  uint8_t *visited_depth = &state->depths[feeds_trap][walk->starts_at_select];
  if (*visited_depth >= depth || state->is_hidden)
    return;
  *visited_depth = (uint8_t)depth;

  struct ir_operation operation = ir_describe_operation (stmt);
  bool is_select = operation.opcode == IR_OP_SELECT;
  /* The results of an asm are opaque.  A select has a walk of its own.  */
  if (operation.result != value || (is_select && !feeds_trap))
    return;
  /* With a select at neither end, the code is as in plain GCC.  */
  if (feeds_trap && (is_select || walk->starts_at_select)
      && may_read_flags (stmt, &operation))
    {
      state->is_hidden = true;
      walk->visit (walk->data, stmt);
      return;
    }
  feeds_trap |= may_trap (stmt, operation.opcode);
  for (unsigned i = 0; i < operation.operand_count; i++)
    visit_definitions (walk, operation.operands[i], feeds_trap, depth - 1);
  for (unsigned i = 0; ir_is_phi (stmt) && i < block->pred_count; i++)
    visit_definitions (walk, ir_get_phi_argument (stmt, block->preds[i]->ir),
                       feeds_trap, depth - 1);
}

static void
visit_select (void *data, ir_stmt stmt)
{
  struct operand_walk *walk = data;
  const struct graph_block *block
      = find_graph_block (walk->graph, ir_get_block (stmt));
  if (!block)
    return;
  struct ir_select select = ir_describe_select (stmt);
  walk->loop = block->loop;
  walk->starts_at_select = true;
  visit_definitions (walk, select.if_true, false, MAX_COMBINED_STMTS);
  visit_definitions (walk, select.if_false, false, MAX_COMBINED_STMTS);
  /* A comparison may have masked operands too.  */
  walk->starts_at_select = false;
  visit_definitions (walk, select.condition, false, MAX_COMBINED_STMTS);
}

/* Return true if EDGE may leave an arm of a branch that GCC turns into
   conditional moves.  The exit of a loop cannot, nor can its only entry or
   back edge.  */

static bool
is_mergeable_edge (const struct graph_edge *edge)
{
  const struct graph_block *dest = edge->dest;
  if (is_loop_header (dest))
    return dest->pred_count > 2;
  return dest->loop == edge->source->loop;
}

static void
visit_phi_arguments (struct operand_walk *walk, const struct graph_edge *edge)
{
  walk->loop = edge->source->loop;
  walk->starts_at_select = false;
  for (ir_stmt phi = ir_get_first_phi (edge->dest->ir); phi;
       phi = ir_get_next_phi (phi))
    if (!ir_is_virtual (ir_get_phi_name (phi)))
      visit_definitions (walk, ir_get_phi_argument (phi, edge->ir), false,
                         MAX_COMBINED_STMTS);
}

void
visit_combiner_hazards (const struct function_context *context,
                        void (*visit) (void *, ir_stmt), void *data)
{
  bool has_selects = false;
  ir_visit_selects (record_select, &has_selects);
  if (!has_selects)
    return;
  const struct graph *graph = get_graph (context);
  struct operand_walk walk
      = { .graph = graph,
          .states = POOL_NEW (struct name_state, ir_get_name_limit ()),
          .visit = visit,
          .data = data };
  ir_visit_selects (visit_select, &walk);
  for (unsigned i = 0; i < graph->edge_count; i++)
    if (is_mergeable_edge (&graph->edges[i]))
      visit_phi_arguments (&walk, &graph->edges[i]);
}
