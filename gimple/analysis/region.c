/* Finding the region of a branch.  */

#include "analysis/region.h"
#include "ir/query/branch.h"
#include "ir/query/cfg.h"
#include "ir/query/value.h"

/* Return true if BLOCK only passes control and PHI values on to JOIN.  */

static bool
is_forwarder_block (const struct graph_block *block,
                    const struct graph_block *join)
{
  return block->succ_count == 1 && block->succs->dest == join
         && !ir_get_final_stmt (block->ir);
}

/* Account for EDGE, whose source is in REGION.  */

static enum reason_code
add_edge (struct region *region, const struct graph_edge *edge)
{
  struct ir_edge_info info = ir_describe_edge (edge->ir);
  if (info.is_eh)
    return REASON_EXCEPTION_EDGE;
  if (info.is_abnormal)
    return REASON_OPAQUE_EDGE;
  if (is_in_region (region, edge->dest))
    return edge->dest > edge->source ? REASON_NONE : REASON_LOOP_IN_ARM;

  region->exit_count++;
  if (edge->dest == region->join)
    return REASON_NONE;
  if (!is_forwarder_block (edge->dest, region->join))
    return REASON_SIDE_ENTRY;
  if (!is_loop_header (edge->dest))
    return REASON_NONE;
  if (!edge->is_back || region->join->outer_loop != edge->dest)
    return REASON_SIDE_ENTRY;
  region->outer_header = edge->dest;
  return REASON_NONE;
}

static bool
has_side_entry (const struct region *region, const struct graph_block *block)
{
  for (unsigned i = 0; i < block->pred_count; i++)
    if (!is_in_region (region, block->preds[i]->source))
      return true;
  return false;
}

/* The blocks of a region are those that its branch dominates and its join
   does not.  They are consecutive in reverse postorder.  */

enum reason_code
find_region (struct graph_block *branch, struct region *region)
{
  struct graph_block *join = branch->ipdom;
  if (!join)
    return REASON_NO_JOIN;
  unsigned size = branch->dominated.size
                  - (dominates (branch, join) ? join->dominated.size : 0);
  if (size > MAX_REGION_SIZE)
    return REASON_REGION_TOO_LARGE;

  *region = (struct region){ .branch = branch,
                             .end = branch + size,
                             .join = join };
  region->edges_end = region->end[-1].succs + region->end[-1].succ_count;
  unsigned inner_latch_count = 0, outer_latch_count = 0;
  for (const struct graph_block *block = branch; block < region->end; block++)
    {
      if (block == join || !block->succ_count
          || (block != branch && has_side_entry (region, block)))
        return REASON_SIDE_ENTRY;
      for (unsigned i = 0; i < block->succ_count; i++)
        {
          enum reason_code reason = add_edge (region, &block->succs[i]);
          if (reason)
            return reason;
          inner_latch_count += block->succs[i].dest == join;
          outer_latch_count += block->succs[i].dest == region->outer_header;
        }
    }
  if (region->outer_header
      && (join->pred_count != inner_latch_count + 1
          || region->exit_count != inner_latch_count + outer_latch_count))
    return REASON_OTHER_LATCHES;
  return REASON_NONE;
}

ir_value
get_incoming_value (ir_stmt phi, const struct graph_edge *edge)
{
  if (ir_get_block (phi) == edge->dest->ir)
    return ir_get_phi_argument (phi, edge->ir);
  ir_value value = ir_get_phi_argument (phi, edge->dest->succs->ir);
  ir_stmt definition = ir_get_definition (value);
  return definition && ir_get_block (definition) == edge->dest->ir
             ? ir_get_phi_argument (definition, edge->ir)
             : value;
}
