/* The Gated SSA form of a function: the state behind struct gsa.  */

#ifndef SROAGSA_GSA_ANALYSIS_H
#define SROAGSA_GSA_ANALYSIS_H

#include "analysis/dependence.h"
#include "gsa/decision-dag.h"

struct analysis
{
  struct gsa public; /* First, so that either converts to the other.  */
  struct graph graph;
  struct decision_builder builder;
  struct expr_pool pool;
  struct expr_pool path_pool; /* For path conditions.  */
  struct dependence dependence;
  struct obstack gate_list;
  const struct gsa_gate **phi_gates; /* By the index of their result.  */
  unsigned name_limit;
};

/* Return the gates of the current function, thinned or full.  */
struct analysis *build_gated_ssa (bool thinned);
void destroy_gated_ssa (struct analysis *analysis);

#endif
