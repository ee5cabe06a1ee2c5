/* Whether a loop can be made adaptive, and how its versions would count their
   iterations.  */

#ifndef SROAGSA_IF_CONVERT_ADAPTIVE_LOOP_TRAITS_H
#define SROAGSA_IF_CONVERT_ADAPTIVE_LOOP_TRAITS_H

#include "if-convert/adaptive/vectorizable.h"
#include "support/reason.h"

/* How a version of the loop spends its credit of iterations.  */
enum budget_kind : uint8_t
{
  /* On entry, by the distance to the limit.  If the credit is smaller, the
     version runs to a nearer limit.  */
  BUDGET_REDUCED_LIMIT,
  /* On entry, by the distance to the limit, and then it runs to the end.  */
  BUDGET_DISTANCE,
  BUDGET_CONSTANT, /* Likewise, by ENTRY_CHARGE.  */
  BUDGET_COUNTER   /* By one on the back edge.  */
};

struct loop_traits
{
  const struct loop_body *body;    /* Null if it is too large to analyze.  */
  enum reason_code copy_rejection; /* Why it cannot be copied.  */
  enum reason_code rejection;      /* Why it cannot be made adaptive.  */
  enum vectorization vectorization;
  /* Its version with selects may be vectorized with vector-cost.h.  */
  bool relaxes_vector_cost;
  int64_t iteration_bound; /* Negative if unknown.  */
  bool has_bound;
  struct loop_bound bound;
  enum budget_kind branch_budget, select_budget;
  int64_t entry_charge;
};

/* Return the traits of the loop of HEADER, in the pool.  */
struct loop_traits *analyze_loop (const struct function_context *context,
                                  const struct graph_block *header);

#endif
