/* Replacing a region by its conversion.  One with a bypassed exit stays, for
   the iterations that may take that exit.

     if (c)                              if (end == capacity)
       if (end == capacity)                the region as it was;
         full = true;            =>      else
       else                                {
         *end++ = x;                         *(c ? end : &dummy) = x;
                                             end = c ? end + 1 : end;
                                           }  */

#include "if-convert/replace-region.h"
#include "if-convert/dag-emit.h"
#include "ir/edit/cfg.h"
#include "ir/edit/emit.h"
#include "ir/edit/path.h"
#include "ir/edit/region.h"
#include "ir/edit/speculate.h"
#include "ir/query/branch.h"
#include "ir/query/cfg.h"
#include "ir/query/value.h"

constexpr double BYPASS_PROBABILITY = 0.01;

/* Emit the DAG of CONVERSION at the insertion point, which is in BLOCK.  */

static void
emit_conversion (ir_editor editor, struct conversion *conversion,
                 ir_block block)
{
  emit_dag (editor, &conversion->dag, conversion->block);
  if (!conversion->exit_flag)
    return;
  /* Where a PHI is unused, it may now have the argument of another edge.  */
  for (size_t i = 0; i < conversion->outputs.count; i++)
    ir_reset_range (editor, conversion->outputs.at[i].name);
  /* GCC would expand a conjunction into one branch for each term.  */
  ir_stmt flag = ir_get_definition (
      find_output (conversion, ir_get_phi_name (conversion->exit_flag))
          ->value);
  if (flag && ir_get_block (flag) == block && !ir_is_phi (flag)
      && ir_describe_operation (flag).opcode < IR_OP_LOAD)
    ir_hide_result (editor, flag);
}

/* Replace the region of CONVERSION by its DAG, and return the edge to
   the join.  */

static ir_edge
replace_arms (ir_editor editor, struct conversion *conversion)
{
  const struct region *region = &conversion->region;
  ir_block branch = region->branch->ir, arms[MAX_REGION_SIZE];
  ir_insert_before (editor, ir_get_final_stmt (branch));
  emit_conversion (editor, conversion, branch);
  unsigned arm_count = 0;
  for (const struct graph_block *block = region->branch + 1;
       block < region->end; block++)
    arms[arm_count++] = block->ir;
  return ir_bypass_blocks (editor, branch, region->join->ir, arms, arm_count);
}

/* Put the DAG of CONVERSION beside its region, and return the edge to the
   join.  */

static ir_edge
add_parallel_path (ir_editor editor, struct conversion *conversion)
{
  const struct region *region = &conversion->region;
  ir_block original
      = ir_split_block_before (editor, ir_get_final_stmt (region->branch->ir));
  ir_edge path = ir_get_pred (original, 0);
  FOR_EACH (struct dag_node, condition, conversion->bypass_conditions)
    {
      ir_insert_on_path (editor, path);
      ir_add_side_exit (editor, path,
                        emit_dag_tree (editor, condition, conversion->block),
                        original, BYPASS_PROBABILITY);
    }
  ir_scale_profile (editor, original, BYPASS_PROBABILITY);
  for (const struct graph_block *block = region->branch + 1;
       block < region->end; block++)
    ir_scale_profile (editor, block->ir, BYPASS_PROBABILITY);
  ir_insert_on_path (editor, path);
  emit_conversion (editor, conversion, ir_describe_edge (path).source);
  ir_redirect_path (editor, path, region->join->ir);
  return path;
}

void
apply_region_conversion (ir_editor editor, struct conversion *conversion)
{
  const struct region *region = &conversion->region;
  for (const struct graph_edge *edge = region->branch->succs;
       edge < region->edges_end; edge++)
    if (edge->dest != region->join)
      ir_reset_debug_binds (editor, edge->dest->ir, region->branch->ir);
  ir_edge path = conversion->bypass_conditions.count
                     ? add_parallel_path (editor, conversion)
                     : replace_arms (editor, conversion);
  for (size_t i = 0; i < conversion->outputs.count; i++)
    ir_set_phi_value (editor, conversion->outputs.at[i].name, path,
                      conversion->outputs.at[i].node->value);
}
