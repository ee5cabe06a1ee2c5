/* Joins that leave their loop if a flag says so.  */

#include "analysis/exit-flag.h"
#include "ir/query/branch.h"
#include "ir/query/cfg.h"
#include "ir/query/integer.h"
#include "ir/query/statement.h"
#include "ir/query/value.h"

/* Return the edge that JOIN takes if its flag, a PHI, is not zero; or null if
   it tests none.  Store the flag in *PHI.  */

static const struct graph_edge *
find_flag_edge (const struct graph_block *join, ir_stmt *phi)
{
  for (unsigned i = 0; join->succ_count == 2 && i < 2; i++)
    {
      struct ir_comparison test;
      int64_t constant;
      if (!ir_get_edge_comparison (join->succs[i].ir, &test)
          || test.relation != IR_NOT_EQUAL
          || !ir_get_integer_value (test.right, &constant) || constant)
        continue;
      *phi = ir_get_definition (test.left);
      if (*phi && ir_is_phi (*phi) && ir_get_block (*phi) == join->ir
          && ir_describe_type (ir_get_type (test.left)).precision == 1)
        return &join->succs[i];
    }
  return nullptr;
}

ir_stmt
find_exit_flag (const struct graph_block *join)
{
  ir_stmt phi;
  const struct graph_edge *edge = join->loop && !is_loop_header (join)
                                      ? find_flag_edge (join, &phi)
                                      : nullptr;
  if (!edge || loop_contains (join->loop, edge->dest))
    return nullptr;
  for (int i = 0; i < ir_get_input_count (phi); i++)
    if (!ir_get_integer_value (ir_get_input (phi, i), &(int64_t){}))
      return nullptr;
  return phi;
}

/* Return the edge by which control leaves the destination of EDGE, which has
   an exit flag.  */

static const struct graph_edge *
follow_flag (const struct graph_edge *edge)
{
  ir_stmt phi;
  const struct graph_edge *exit_edge = find_flag_edge (edge->dest, &phi);
  int64_t flag;
  ir_get_integer_value (ir_get_phi_argument (phi, edge->ir), &flag);
  return flag ? exit_edge : get_other_edge (exit_edge);
}

bool
sets_exit_flag (const struct graph_edge *edge)
{
  if (edge->dest->succ_count == 1 && !ir_get_first_stmt (edge->dest->ir))
    edge = edge->dest->succs;
  return find_exit_flag (edge->dest)
         && !loop_contains (edge->dest->loop, follow_flag (edge)->dest);
}

struct use_search
{
  const struct graph *graph;
  ir_value name;
  const struct graph_edge *edge; /* Uses behind it do not count.  */
  bool has_use;
};

static bool
is_behind_edge (const struct use_search *search, ir_block block)
{
  const struct graph_block *node = find_graph_block (search->graph, block);
  return node && search->edge->dest->pred_count == 1
         && dominates (search->edge->dest, node);
}

static void
record_use (void *data, ir_stmt use)
{
  struct use_search *search = data;
  ir_block block = ir_get_block (use);
  if (!ir_is_phi (use))
    search->has_use |= !is_behind_edge (search, block);
  else
    for (unsigned i = 0; i < ir_get_pred_count (block); i++)
      {
        ir_edge edge = ir_get_pred (block, i);
        search->has_use
            |= ir_get_phi_argument (use, edge) == search->name
               && edge != search->edge->ir
               && !is_behind_edge (search, ir_describe_edge (edge).source);
      }
}

bool
is_unused_argument (const struct graph *graph, ir_stmt phi,
                    const struct graph_edge *edge)
{
  struct use_search search = { graph, ir_get_phi_name (phi),
                               .edge = get_other_edge (follow_flag (edge)) };
  ir_for_each_use (search.name, record_use, &search);
  return !search.has_use;
}
