/* The verifier of gates, which runs under -fchecking.  */

#include "gsa/verify.h"
#include "ir/query/branch.h"
#include "ir/query/cfg.h"
#include "support/host.h"

/* Verify that children precede EXPR, and that its guards are disjoint.  */

static void
verify_expr (const struct gsa_expr *expr)
{
  ASSERT (is_decision (expr) ? get_child_count (expr) >= 2
                             : get_child_count (expr) == 0);
  ASSERT (expr->kind != GSA_SELECT
          || (expr->arm_count == 2 && !expr->otherwise));
  for (unsigned i = 0; i < get_child_count (expr); i++)
    ASSERT (get_child (expr, i)->id < expr->id);
  for (unsigned i = 0; i < expr->arm_count; i++)
    {
      const struct gsa_guard *guard = expr->arms[i].guard;
      ASSERT (expr->by_arrival
              || ir_describe_edge (guard->edge).source == expr->block);
      bool is_disjoint = !i || expr->arms[i - 1].guard->rank < guard->rank;
      ASSERT (is_disjoint);
    }
}

static bool
has_loop (struct gsa_loop_list list, ir_block header)
{
  for (unsigned i = 0; i < list.count; i++)
    if (list.loops[i]->header == header)
      return true;
  return false;
}

/* Verify ROOT, which is GATE's expression for its back edges if IS_BACK, and
   else for its forward edges.  An arm on such an edge must be the PHI's
   argument, and a test in a loop that has ended must be accounted for.  */

static void
verify_phi_expr (const struct gsa_gate *gate, const struct gsa_expr *root,
                 bool is_back, const struct graph *graph,
                 struct expr_pool *pool)
{
  const struct graph_block *block = find_graph_block (graph, gate->block);
  clear_expr_marks (pool);
  struct expr_list list = collect_unmarked_exprs (pool, root);
  for (unsigned i = 0; i < list.count; i++)
    for (unsigned j = 0; j < list.exprs[i]->arm_count; j++)
      {
        const struct gsa_arm *arm = &list.exprs[i]->arms[j];
        struct ir_edge_info edge = ir_describe_edge (arm->guard->edge);
        const struct graph_block *source
            = find_graph_block (graph, edge.source);
        if (edge.dest == gate->block && dominates (block, source) == is_back)
          {
            bool is_phi_argument
                = arm->expr->value
                  && ir_are_equal_values (
                      arm->expr->value,
                      ir_get_phi_argument (gate->phi, arm->guard->edge));
            ASSERT (is_phi_argument);
          }
        if (source->loop && !loop_contains (source->loop, block))
          ASSERT (has_loop (gate->exited_loops, source->loop->ir));
      }
}

void
verify_gates (const struct gsa *gsa, const struct graph *graph,
              struct expr_pool *pool)
{
  for (unsigned id = 0; id < gsa->expr_count; id++)
    {
      ASSERT (gsa->exprs[id]->id == id);
      ASSERT (!gsa->is_thinned || gsa->exprs[id]->kind != GSA_BOTTOM);
      verify_expr (gsa->exprs[id]);
    }
  for (unsigned i = 0; i < gsa->gate_count; i++)
    {
      const struct gsa_gate *gate = gsa->gates[i];
      ASSERT ((gate->kind == GSA_MU) == (gate->next != nullptr));
      ASSERT ((gate->kind == GSA_ETA) == (gate->loop && gate->loop->exit));
      if (!gate->phi)
        continue;
      verify_phi_expr (gate, gate->root, false, graph, pool);
      verify_phi_expr (gate, gate->next, true, graph, pool);
    }
}
