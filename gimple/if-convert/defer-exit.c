/* An arm that may leave the loop, after a test of a capacity or of an index,
   has no join.  A flag moves that exit behind one, so the branch can become
   selects.  Where it stays, GCC's jump threading removes the flag again.

     if (x < limit)                      full = false;
       {                                 if (x < limit)
         if (end == capacity)              if (end == capacity)
           goto grow;            =>          full = true;
         *end++ = x;                       else
       }                                     *end++ = x;
                                         if (full)
                                           goto grow;  */

#include "if-convert/defer-exit.h"
#include "cost/time-share.h"
#include "driver/driver.h"
#include "driver/options.h"
#include "if-convert/adaptive/loop-traits.h"
#include "if-convert/predict.h"
#include "if-convert/slow-path.h"
#include "ir/edit/cfg.h"
#include "ir/edit/path.h"
#include "ir/edit/statement.h"
#include "ir/query/branch.h"
#include "ir/query/cfg.h"
#include "ir/query/loop.h"
#include "ir/query/region.h"
#include "ir/query/statement.h"
#include "ir/query/value.h"
#include "legality/speculation.h"

/* Of both arms.  A larger region would hardly be converted.  */
constexpr unsigned MAX_ARM_STMTS = 20;
constexpr size_t MAX_EXIT_COUNT = 2;

struct arm_exit
{
  const struct graph_edge *edge;
  /* Set when the plan is applied: the edge to the new join, and the block that
     continues as EDGE did.  */
  ir_edge flag_edge;
  ir_block target;
};

struct exiting_region
{
  const struct graph_block *branch;
  const struct graph_edge *join_edges[2];
  /* In the order of execution within each arm.  */
  LIST (struct arm_exit *) exits;
  LIST (const struct graph_block *) arm_blocks;
  /* Their alternative is __builtin_unreachable, as in std::vector::size.  */
  LIST (const struct graph_edge *) assumed_edges;
  unsigned stmt_count;
  bool has_store;
};

/* Add BLOCK to REGION, and return true if its statements may become selects or
   masked accesses.  */

static bool
add_arm_block (const struct function_context *context,
               struct exiting_region *region, const struct graph_block *block)
{
  APPEND (region->arm_blocks, block);
  for (ir_stmt stmt = ir_get_first_stmt (block->ir); stmt;
       stmt = ir_get_next_stmt (stmt))
    {
      region->stmt_count++;
      /* A copy of a join, as from slow-path.c, has PHIs with one argument.  */
      if (region->stmt_count > MAX_ARM_STMTS
          || (!ir_is_phi (stmt) && check_stmt_movable (context, stmt)))
        return false;
      region->has_store |= ir_describe_operation (stmt).opcode == IR_OP_STORE;
    }
  return true;
}

/* Follow arm INDEX of REGION to a join.  Return true if it has no branch but
   assumptions and loop exits.  */

static bool
follow_arm (const struct function_context *context,
            struct exiting_region *region, unsigned index)
{
  const struct graph_block *header = region->branch->loop;
  const struct graph_edge *edge = &region->branch->succs[index];

  while (edge->dest->pred_count == 1 && edge->dest->loop == header)
    {
      const struct graph_block *block = edge->dest;
      if (!add_arm_block (context, region, block))
        return false;

      edge = block->succs;
      if (block->succ_count == 1)
        continue;
      if (!is_two_way_branch (block))
        return false;
      if (!loop_contains (header, edge->dest))
        edge = get_other_edge (edge);
      const struct graph_edge *exit_edge = get_other_edge (edge);
      if (ir_is_unreachable_block (exit_edge->dest->ir))
        APPEND (region->assumed_edges, edge);
      else if (region->exits.count == MAX_EXIT_COUNT
               || loop_contains (header, exit_edge->dest))
        return false;
      else
        {
          APPEND (region->exits, POOL_NEW (struct arm_exit, 1));
          region->exits.at[region->exits.count - 1]->edge = exit_edge;
        }
    }
  region->join_edges[index] = edge;
  return edge->dest->loop == header && edge->dest != header;
}

/* Return true if the arms of REGION have a join, and do more than exit.  */

static bool
match_region (const struct function_context *context,
              struct exiting_region *region)
{
  if (!follow_arm (context, region, 0) || !follow_arm (context, region, 1)
      || (!region->exits.count && !region->assumed_edges.count)
      || region->join_edges[0]->dest != region->join_edges[1]->dest)
    return false;
  bool has_effect = region->has_store;
  for (ir_stmt phi = ir_get_first_stmt (region->join_edges[0]->dest->ir);
       phi && ir_is_phi (phi); phi = ir_get_next_stmt (phi))
    {
      ir_value first = ir_get_phi_argument (phi, region->join_edges[0]->ir),
               second = ir_get_phi_argument (phi, region->join_edges[1]->ir);
      if (check_select_operand (context, first)
          || check_select_operand (context, second))
        return false;
      has_effect |= !ir_are_equal_values (first, second);
    }
  return has_effect;
}

/* A cheap test that BLOCK, a branch, has an arm that starts with an exit.  */

static bool
may_have_exit_in_arm (ir_block block)
{
  ir_loop loop = ir_describe_block (block).loop;
  bool has_exit = false;
  for (unsigned i = 0; loop && i < 2; i++)
    {
      ir_block arm = ir_describe_edge (ir_get_succ (block, i)).dest;
      struct ir_block_info info = ir_describe_block (arm);
      if (info.loop != loop)
        return false;
      for (unsigned j = 0; info.pred_count == 1 && j < info.succ_count; j++)
        has_exit
            |= ir_describe_block (ir_describe_edge (ir_get_succ (arm, j)).dest)
                   .loop_depth
               < info.loop_depth;
    }
  return has_exit;
}

static bool
is_applicable (const struct function_context *context)
{
  return ir_has_loops () && ir_has_branch (may_have_exit_in_arm)
         && !context->properties.has_abnormal_edges;
}

/* Return true if the loop of BRANCH would be sampled for it.  */

static bool
may_be_sampled (const struct function_context *context,
                const struct graph_block *branch)
{
  const struct loop_traits *loop = analyze_loop (context, branch->loop);
  return loop->body && !loop->rejection && !loop->body->has_inner_loop
         && may_mispredict_branch (loop->body, branch)
         && !ir_is_block_cold (branch->ir)
         && (options.adaptive_interval
             || !is_minor_loop (get_graph (context), branch->loop));
}

static void
analyze_branches (const struct function_context *context,
                  struct plan_list *plans)
{
  struct graph *graph = get_graph (context);
  bool *has_plan = POOL_NEW (bool, graph->block_count);
  for (const struct graph_block *branch = graph->blocks;
       branch < graph->blocks + graph->block_count; branch++)
    {
      struct exiting_region region = { .branch = branch };
      if (!branch->loop || has_plan[branch->loop->order]
          || !is_two_way_branch (branch) || !may_have_exit_in_arm (branch->ir)
          || !match_region (context, &region)
          || !may_be_sampled (context, branch))
        continue;
      has_plan[branch->loop->order] = true;
      APPEND (*plans, (struct transform_plan){
                          .data = memcpy (POOL_NEW (struct exiting_region, 1),
                                          &region, sizeof region),
                          .remark = region.exits.count
                                        ? "loop exit moved behind the branch, "
                                          "so that it can be converted"
                                        : "assumption removed from an arm, so "
                                          "that the branch can be converted",
                          .stmt = ir_get_final_stmt (branch->ir) });
    }
}

/* Return a new PHI of JOIN that is VALUE on the flag edges of REGION whose
   exits BLOCK dominates, and zero on the other edges.  */

static ir_value
add_exit_phi (ir_editor editor, const struct exiting_region *region,
              ir_block join, const struct graph_block *block, ir_value value)
{
  ir_datatype type = ir_get_type (value);
  ir_value name = ir_add_phi (editor, join, type);
  for (unsigned i = 0; i < ir_get_pred_count (join); i++)
    ir_set_phi_input (editor, name, i, ir_build_zero (type));
  FOR_EACH (const struct arm_exit, exit, region->exits)
    if (dominates (block, exit->edge->source))
      ir_set_phi_value (editor, name, exit->flag_edge, value);
  return name;
}

/* Send the exits of REGION to JOIN instead, and return the probability that
   its branch leads to one.  */

static double
redirect_exits (ir_editor editor, const struct exiting_region *region,
                ir_block join)
{
  double frequency = 0;
  FOR_EACH (struct arm_exit, exit, region->exits)
    {
      exit->target
          = ir_describe_edge (ir_split_edge (editor, exit->edge->ir)).source;
      frequency += ir_describe_block (exit->target).frequency;
      exit->flag_edge = ir_split_edge (editor, exit->edge->ir);
      ir_redirect_path (editor, exit->flag_edge, join);
      for (ir_stmt phi = ir_get_first_stmt (join); phi;
           phi = ir_get_next_stmt (phi))
        ir_set_phi_value (editor, ir_get_phi_name (phi), exit->flag_edge,
                          ir_build_zero (ir_get_type (ir_get_phi_name (phi))));
    }
  double total = ir_describe_block (region->branch->ir).frequency;
  return frequency > 0 && frequency < total ? frequency / total : 0;
}

/* Give the arms of REGION a new join, which takes their exits.  */

static void
defer_exits (ir_editor editor, const struct exiting_region *region)
{
  ir_edge path = ir_join_edges (
      editor,
      (ir_edge[]){ region->join_edges[0]->ir, region->join_edges[1]->ir }, 2);
  ir_block join = ir_describe_edge (path).source;
  double probability = redirect_exits (editor, region, join);

  LIST (ir_block) inner_blocks = {};
  APPEND (inner_blocks, join);
  FOR_EACH (const struct graph_block, block, region->arm_blocks)
    APPEND (inner_blocks, block->ir);
  FOR_EACH (const struct graph_block, block, region->arm_blocks)
    for (ir_stmt stmt = ir_get_first_stmt (block->ir); stmt;
         stmt = ir_get_next_stmt (stmt))
      {
        ir_value name = ir_describe_operation (stmt).result;
        if (name)
          ir_replace_outside_uses (
              editor, name, inner_blocks.at, inner_blocks.count,
              add_exit_phi (editor, region, join, block, name));
      }

  /* Outside the loop, later exits of an arm are told from earlier ones.  */
  ir_value is_set = ir_build_integer (ir_get_bool_type (), true);
  ir_block first_target = region->exits.at[0]->target;
  path = ir_add_side_exit (
      editor, path,
      add_exit_phi (editor, region, join, region->branch, is_set),
      first_target, probability);
  for (size_t i = region->exits.count; i-- > 1;)
    ir_add_side_exit (editor, path,
                      add_exit_phi (editor, region, join,
                                    region->exits.at[i]->edge->source, is_set),
                      region->exits.at[i]->target, 0.5);
}

static void
apply_plans (ir_editor editor, const struct function_context *,
             const struct plan_list *plans)
{
  FOR_EACH_PLAN (struct exiting_region, region, plans)
    {
      /* The branches stay until the cleanup of the CFG, as the SSA update
         needs every block to be reachable.  */
      FOR_EACH (const struct graph_edge, edge, region->assumed_edges)
        ir_set_edge_condition (editor, edge->ir,
                               ir_build_integer (ir_get_bool_type (), true));
      if (region->exits.count)
        defer_exits (editor, region);
    }
}

void
defer_loop_exits (void)
{
  static const struct transform transform = { .id = TRANSFORM_DEFER_EXIT,
                                              .is_applicable = is_applicable,
                                              .analyze = analyze_branches,
                                              .apply = apply_plans };
  if (get_lowering_mode () != GSA_LOWER_PROFITABLE || !options.gsa_replace_phis
      || !is_transform_enabled (TRANSFORM_ADAPTIVE))
    return;
  isolate_slow_paths ();
  run_standalone_transform (&transform, nullptr);
}
