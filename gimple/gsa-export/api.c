/* The table of functions that sroagsa-gsa.h finds by name.  */

#include "gsa-export/formula.h"
#include "gsa-export/lowerability.h"
#include "gsa/path-condition.h"
#include "ir/query/branch.h"
#include "ir/query/cfg.h"
#include "ir/query/value.h"
#include <limits.h>

/* Queries fill caches, which no caller can observe.  */

static struct analysis *
get_analysis (const struct gsa *gsa)
{
  return (struct analysis *)gsa;
}

static const struct graph_block *
find_tracked_block (const struct gsa *gsa, ir_block block)
{
  return block ? find_graph_block (&get_analysis (gsa)->graph, block)
               : nullptr;
}

static const struct gsa *
build_gsa (bool thinned)
{
  if (!ir_is_in_ssa_form ())
    return nullptr;
  struct analysis *analysis = build_gated_ssa (thinned);
  annotate_lowerability (analysis);
  return &analysis->public;
}

static void
release_gsa (const struct gsa *gsa)
{
  if (gsa)
    destroy_gated_ssa (get_analysis (gsa));
}

static const struct gsa_gate *
get_gate (const struct gsa *gsa, ir_stmt phi)
{
  const struct analysis *analysis = get_analysis (gsa);
  unsigned index = ir_get_name_index (ir_get_phi_name (phi));
  return index < analysis->name_limit ? analysis->phi_gates[index] : nullptr;
}

/* Return the snapshot of EDGE, or null if it is not tracked.  */

static struct graph_edge *
find_tracked_edge (const struct gsa *gsa, ir_edge edge)
{
  const struct graph_block *dest
      = find_tracked_block (gsa, ir_describe_edge (edge).dest);
  const struct graph_block *source
      = find_tracked_block (gsa, ir_describe_edge (edge).source);
  if (!source || !dest)
    return nullptr;
  /* Search the shorter list, so that a large switch stays linear.  */
  bool by_source = source->succ_count < dest->pred_count;
  for (unsigned i = 0; i < (by_source ? source->succ_count : dest->pred_count);
       i++)
    {
      struct graph_edge *found
          = by_source ? &source->succs[i] : dest->preds[i];
      if (found->ir == edge)
        return found;
    }
  return nullptr;
}

static const struct gsa_guard *
get_guard (const struct gsa *gsa, ir_edge edge)
{
  const struct graph_edge *found = find_tracked_edge (gsa, edge);
  return found && found->source->succ_count > 1
             ? get_edge_guard (&get_analysis (gsa)->builder.guards, found)
             : nullptr;
}

static bool
is_tracked (const struct gsa *gsa, ir_block block)
{
  return find_tracked_block (gsa, block) != nullptr;
}

static int
get_topological_index (const struct gsa *gsa, ir_block block)
{
  const struct graph_block *found = find_tracked_block (gsa, block);
  return found ? (int)found->order : -1;
}

static struct gsa_block_list
get_controlling_blocks (const struct gsa *gsa, ir_block block)
{
  const struct graph_block *found = find_tracked_block (gsa, block);
  if (!found)
    return (struct gsa_block_list){};
  struct control_dependences list
      = get_control_dependences (&get_analysis (gsa)->dependence, found);
  return (struct gsa_block_list){ list.count, list.branches };
}

static bool
is_reachable (const struct gsa *gsa, ir_block from, ir_block to)
{
  return find_tracked_block (gsa, from) && find_tracked_block (gsa, to)
         && is_reachable_from (&get_analysis (gsa)->dependence,
                               find_tracked_block (gsa, from),
                               find_tracked_block (gsa, to));
}

static void
print_gsa (const struct gsa *gsa, FILE *file)
{
  print_gates (get_analysis (gsa), true, file);
}

static const struct gsa_expr *
get_block_condition (const struct gsa *gsa, ir_block dominator, ir_block block)
{
  struct analysis *analysis = get_analysis (gsa);
  const struct graph_block *root = find_tracked_block (gsa, dominator);
  const struct graph_block *target = find_tracked_block (gsa, block);
  long budget = LONG_MAX;
  return root && target && dominates (root, target)
             ? build_block_condition (&analysis->builder, root, target,
                                      &budget, &analysis->path_pool)
             : nullptr;
}

static const struct gsa_expr *
get_edge_condition (const struct gsa *gsa, ir_block dominator, ir_edge edge)
{
  struct analysis *analysis = get_analysis (gsa);
  const struct graph_block *root = find_tracked_block (gsa, dominator);
  struct graph_edge *target = find_tracked_edge (gsa, edge);
  long budget = LONG_MAX;
  return root && target && dominates (root, target->source)
             ? build_path_condition (&analysis->builder,
                                     (struct target_edges){ root, &target, 1 },
                                     &budget, &analysis->path_pool)
             : nullptr;
}

/* The number in the name changes when the structures change.  */
[[gnu::visibility ("default")]] const struct gsa_api sroagsa_gsa_api_2
    = { .build = build_gsa,
        .release = release_gsa,
        .gate_of = get_gate,
        .guard_of = get_guard,
        .is_tracked = is_tracked,
        .topological_index = get_topological_index,
        .depends_on = get_controlling_blocks,
        .reaches = is_reachable,
        .print = print_gsa,
        .get_block_condition = get_block_condition,
        .get_edge_condition = get_edge_condition };

/* Version 2 only appends members, to structures that clients reach through
   pointers.  */
[[gnu::visibility ("default"),
  gnu::alias (
      "sroagsa_gsa_api_2")]] extern const struct gsa_api sroagsa_gsa_api_1;
