/* A counter that wraps around, as in an iterator over a grid, makes one loop
   of a nest.  GCC then computes the terms of the row for each element, and
   turns the carry into conditional moves, for which each iteration waits.  A
   copy of the iteration without a carry becomes an inner loop.

     do {                               do {
       use (y * width + x);               do
       if (++x == width)          =>        use (y * width + x);
         x = 0, y++;                      while (++x != width && ++i < n);
     } while (++i < n);                   if (x == width)
                                            x = 0, y++, ++i;
                                        } while (i < n);  */

#include "if-convert/unflatten.h"
#include "analysis/loop-paths.h"
#include "cost/operation.h"
#include "driver/driver.h"
#include "driver/options.h"
#include "if-convert/inner-loop.h"
#include "if-convert/loop-body.h"
#include "if-convert/predict.h"
#include "ir/query/branch.h"
#include "ir/query/cfg.h"
#include "ir/query/integer.h"
#include "ir/query/loop.h"
#include "ir/query/value.h"

constexpr unsigned MAX_BLOCK_COUNT = 16;
/* The inner loop must lose this many instructions, and this share of them.  */
constexpr int MIN_HOISTED_COUNT = 2;
constexpr double MIN_HOISTED_SHARE = 0.15;
/* A loop of more instructions hides the latency of conditional moves.  */
constexpr int MAX_LATENCY_BOUND_COUNT = 12;
constexpr int MAX_CONVERTED_CARRY_COUNT = 2;
/* A constant limit must allow this many steps.  */
constexpr int64_t MIN_PERIOD = 5;

/* How a value changes while control stays on a cycle.  */
enum cycle_variance : uint8_t
{
  CYCLE_INVARIANT, /* In the whole loop.  */
  CYCLE_CARRIED,   /* Only other paths change it.  */
  CYCLE_VARYING
};

struct inner_cycle
{
  const struct loop_body *body;
  const struct loop_path *path;
  enum cycle_variance *variances; /* By statement of BODY.  */
  struct inner_loop loop;         /* Its rare edge is the carry.  */
  int instruction_count, hoisted_count;
};

static enum cycle_variance
get_cycle_variance (const struct inner_cycle *cycle, ir_value value)
{
  const struct body_stmt *entry
      = find_body_stmt (cycle->body, resolve_on_path (cycle->path, value));
  return entry ? cycle->variances[entry - cycle->body->stmts.at]
               : CYCLE_INVARIANT;
}

static enum cycle_variance
merge_operand_variances (const struct inner_cycle *cycle,
                         const struct ir_operation *operation)
{
  enum cycle_variance result = CYCLE_INVARIANT;
  for (unsigned i = 0; i < operation->operand_count; i++)
    {
      enum cycle_variance variance
          = get_cycle_variance (cycle, operation->operands[i]);
      result = variance > result ? variance : result;
    }
  return result;
}

/* Return the value that PHI, of the header, has after one iteration of
   CYCLE.  */

static ir_value
get_next_value (const struct inner_cycle *cycle, ir_stmt phi)
{
  return resolve_on_path (
      cycle->path, ir_get_phi_argument (phi, get_last_edge (cycle->path)->ir));
}

/* Set the variances and counts of CYCLE.  Return false if it has a call.  */

static bool
classify_stmts (struct inner_cycle *cycle)
{
  const struct loop_body *body = cycle->body;
  cycle->variances = POOL_NEW (enum cycle_variance, body->stmts.count);
  FOR_EACH_BODY_STMT (entry, body)
    {
      const struct ir_operation *operation = &entry->operation;
      if (find_path_index (cycle->path, entry->block)
          == cycle->path->edge_count)
        continue;
      if (operation->opcode == IR_OP_CALL || operation->opcode == IR_OP_SWITCH)
        return false;
      enum cycle_variance variance
          = merge_operand_variances (cycle, operation);
      if (entry->is_loop_carried)
        variance = get_next_value (cycle, entry->stmt) == operation->result
                       ? CYCLE_CARRIED
                       : CYCLE_VARYING;
      else if (operation->opcode == IR_OP_LOAD && variance == CYCLE_CARRIED)
        variance = CYCLE_VARYING;
      cycle->variances[entry - body->stmts.at] = variance;
      int count = estimate_instruction_count (operation);
      cycle->instruction_count += count;
      if (variance == CYCLE_CARRIED && operation->result)
        cycle->hoisted_count += count;
    }
  return true;
}

/* Return true if EDGE, of CYCLE, is taken until a counter reaches a limit.  */

static bool
is_step_edge (const struct inner_cycle *cycle, const struct graph_edge *edge)
{
  struct ir_comparison test;
  if (!ir_get_edge_comparison (edge->ir, &test) || test.relation == IR_EQUAL)
    return false;
  bool is_left = get_cycle_variance (cycle, test.left) == CYCLE_VARYING;
  ir_value limit = is_left ? test.right : test.left;
  struct affine_value counter
      = evaluate_affine (cycle->path, is_left ? test.left : test.right);
  if (!is_offset_phi (counter)
      || get_cycle_variance (cycle, limit) == CYCLE_VARYING)
    return false;
  struct affine_value next
      = evaluate_affine (cycle->path, get_next_value (cycle, counter.phi));
  int64_t period;
  return is_offset_phi (next) && next.phi == counter.phi && next.constant
         && (test.relation == IR_NOT_EQUAL || is_left == (next.constant > 0))
         && !(ir_get_integer_value (limit, &period) && next.constant > 0
              && period / MIN_PERIOD < next.constant);
}

/* Return true if EDGE, of CYCLE, is taken unless a value that only a carry
   changes equals another, as in the end test of an iterator.  */

static bool
is_end_test_edge (const struct inner_cycle *cycle,
                  const struct graph_edge *edge)
{
  struct ir_comparison test;
  struct ir_operation operation
      = ir_describe_operation (ir_get_final_stmt (edge->source->ir));
  return ir_get_edge_comparison (edge->ir, &test)
         && test.relation == IR_NOT_EQUAL
         && merge_operand_variances (cycle, &operation) == CYCLE_CARRIED;
}

/* Set the loop of CYCLE, and return true if only a carry is likely to
   leave it.  Another branch would make the carry hard to predict.  */

static bool
find_carry_edge (struct inner_cycle *cycle)
{
  const struct loop_path *path = cycle->path;
  for (size_t i = 0; i < path->edge_count; i++)
    {
      const struct graph_edge *edge = path->edges[i];
      if (i && is_loop_header (edge->source))
        return false;
      APPEND (cycle->loop.blocks, edge->source);
      if (edge->source->succ_count == 1
          || !loop_contains (path->header, get_other_edge (edge)->dest)
          || is_end_test_edge (cycle, edge))
        continue;
      if (cycle->loop.rare_edge || !is_step_edge (cycle, edge))
        return false;
      cycle->loop.rare_edge = get_other_edge (edge);
    }
  return cycle->loop.rare_edge;
}

/* Return true if the carry of CYCLE sets its counter back, on one of PATHS.  A
   counter that only stops, as at the end of an input, would leave the inner
   loop in each iteration.  */

static bool
resets_counter (const struct inner_cycle *cycle, struct loop_path_list paths)
{
  struct ir_operation test = ir_describe_operation (
      ir_get_final_stmt (cycle->loop.rare_edge->source->ir));
  bool is_second
      = get_cycle_variance (cycle, test.operands[1]) == CYCLE_VARYING;
  ir_stmt phi = evaluate_affine (cycle->path, test.operands[is_second]).phi;
  int64_t step
      = evaluate_affine (cycle->path, get_next_value (cycle, phi)).constant;
  FOR_EACH (const struct loop_path, path, paths)
    {
      const struct graph_edge *rare_edge = cycle->loop.rare_edge,
                              *back_edge = get_last_edge (path);
      size_t index = find_path_index (path, rare_edge->source);
      if (back_edge->dest != path->header || index == path->edge_count
          || path->edges[index] != rare_edge)
        continue;
      struct affine_value next
          = evaluate_affine (path, ir_get_phi_argument (phi, back_edge->ir));
      if (next.phi != phi || !is_offset_phi (next) || next.constant * step < 0)
        return true;
    }
  return false;
}

/* Return true if GCC is likely to execute the carry of CYCLE in every
   iteration.  */

static bool
has_convertible_carry (const struct inner_cycle *cycle)
{
  FOR_EACH_BODY_STMT (entry, cycle->body)
    if (entry->operation.opcode >= IR_OP_LOAD
        && find_path_index (cycle->path, entry->block)
               == cycle->path->edge_count)
      return false;
  return cycle->body->instruction_count - cycle->instruction_count
         <= MAX_CONVERTED_CARRY_COUNT;
}

static bool
is_worth_unflattening (const struct inner_cycle *cycle)
{
  if (!may_be_rare (&cycle->loop))
    return false;
  return (cycle->hoisted_count >= MIN_HOISTED_COUNT
          && cycle->hoisted_count
                 >= MIN_HOISTED_SHARE * cycle->instruction_count)
         || (cycle->instruction_count <= MAX_LATENCY_BOUND_COUNT
             && has_convertible_carry (cycle));
}

/* Return a cycle through HEADER that should become a loop, or null.  */

static struct inner_cycle *
find_inner_cycle (const struct graph *graph, const struct graph_block *header)
{
  const struct loop_body *body = read_loop_body (graph, header);
  struct loop_path_list paths = find_loop_paths (graph, header);
  FOR_EACH (const struct loop_path, path, paths)
    {
      struct inner_cycle cycle = { .body = body, .path = path };
      if (body && get_last_edge (path)->dest == header
          && classify_stmts (&cycle) && find_carry_edge (&cycle)
          && resets_counter (&cycle, paths) && is_worth_unflattening (&cycle))
        return memcpy (POOL_NEW (struct inner_cycle, 1), &cycle, sizeof cycle);
    }
  return nullptr;
}

/* A cheap test that BLOCK tests a counter and stays in its loop.  */

static bool
may_test_carry (ir_block block)
{
  struct ir_block_info info = ir_describe_block (block);
  for (unsigned i = 0; i < 2; i++)
    if (!info.loop_depth
        || ir_describe_block (ir_describe_edge (ir_get_succ (block, i)).dest)
                   .loop
               != info.loop)
      return false;
  struct ir_operation test = ir_describe_operation (ir_get_final_stmt (block));
  for (unsigned i = 0; i < 2; i++)
    {
      struct ir_operation counter = describe_definition (test.operands[i]);
      if (counter.opcode == IR_OP_ADD
          && !ir_get_name_index (counter.operands[1]))
        counter = describe_definition (counter.operands[0]);
      if (counter.opcode == IR_OP_PHI
          && ir_describe_block (
                 ir_get_block (ir_get_definition (counter.result)))
                 .is_loop_header)
        return true;
    }
  return false;
}

static bool
is_applicable (const struct function_context *context)
{
  return ir_has_loops () && !context->properties.for_size
         && !context->properties.returns_twice
         && !context->properties.has_abnormal_edges
         && ir_has_branch (may_test_carry);
}

static void
analyze_loops (const struct function_context *context, struct plan_list *plans)
{
  struct graph *graph = get_graph (context);
  bool *is_analyzed = POOL_NEW (bool, graph->block_count);
  for (const struct graph_block *block = graph->blocks;
       block < graph->blocks + graph->block_count; block++)
    {
      const struct graph_block *header = block->loop;
      if (!header || header->inner_loops.size > MAX_BLOCK_COUNT
          || is_analyzed[header->order] || !is_two_way_branch (block)
          || !may_test_carry (block->ir) || ir_is_block_cold (header->ir))
        continue;
      is_analyzed[header->order] = true;
      struct inner_cycle *cycle = find_inner_cycle (graph, header);
      if (cycle && ir_can_copy_loop (header->ir))
        APPEND (*plans,
                (struct transform_plan){
                    .data = cycle,
                    .remark = "iterations in which the counter does not wrap "
                              "around made an inner loop",
                    .stmt
                    = ir_get_final_stmt (cycle->loop.rare_edge->source->ir) });
    }
}

static void
copy_cycles (ir_editor editor, const struct function_context *,
             const struct plan_list *plans)
{
  FOR_EACH_PLAN (const struct inner_cycle, cycle, plans)
    add_inner_loop (editor, &cycle->loop);
}

void
unflatten_loops (void)
{
  static const struct transform transform = { .id = TRANSFORM_UNFLATTEN,
                                              .is_applicable = is_applicable,
                                              .analyze = analyze_loops,
                                              .apply = copy_cycles };
  if (options.gsa_replace_phis && get_lowering_mode () == GSA_LOWER_PROFITABLE)
    run_standalone_transform (&transform, nullptr);
}
