/* Whether if-conversion could replace each gate by selects.  This is the only
   file of gsa-export/ that uses if-convert/.  */

#include "gsa-export/lowerability.h"
#include "if-convert/in-place.h"

/* Return why GATE is not lowerable, and set its culprit.  CONVERSION is an
   empty one for its block, BY_REGION the result for the regions that end
   there, and THINNED that block's thinned decision DAG.  */

static const char *
explain_rejection (struct conversion conversion, struct gsa_gate *gate,
                   struct rejection by_region,
                   const struct decision_dag *thinned)
{
  if (gate->is_virtual)
    return "it merges states of memory";
  if (gate->kind == GSA_MU)
    return "it is carried round a loop";
  if (!by_region.code)
    return nullptr;
  if (thinned->obstacle || gate->root->by_arrival)
    return thinned->obstacle ? thinned->obstacle : GSA_OVER_BUDGET;

  struct rejection rejection
      = convert_phi_in_place (&conversion, gate->phi, thinned);
  /* Speculating the arms would have made the operand available.  */
  if (rejection.code == REASON_NOT_AVAILABLE)
    rejection = by_region;
  gate->culprit = rejection.blocking_stmt;
  return get_reason_text (rejection.code);
}

void
annotate_lowerability (struct analysis *analysis)
{
  struct function_context context = create_function_context ();
  struct decision_builder builder;
  init_decision_builder (&builder, get_graph (&context));
  const struct rejection *by_region = find_region_rejections (&context);
  const struct graph_block *block = nullptr;
  struct decision_dag thinned;
  for (unsigned i = 0; i < analysis->public.gate_count; i++)
    {
      struct gsa_gate *gate = (struct gsa_gate *)analysis->public.gates[i];
      if (!gate->phi)
        break;
      if (!block || block->ir != gate->block)
        {
          block = find_graph_block (builder.graph, gate->block);
          thinned = build_decision_dag (
              &builder, get_incoming_edges (&builder, block, false), true);
        }
      gate->obstacle = explain_rejection (
          (struct conversion){ &context, &builder, .block = block }, gate,
          by_region[block->order], &thinned);
      gate->is_lowerable = !gate->obstacle;
    }
  destroy_decision_builder (&builder);
  destroy_function_context (&context);
  pool_release ();
}
