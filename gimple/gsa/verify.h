/* The verifier of gates, which runs under -fchecking.  */

#ifndef SROAGSA_GSA_VERIFY_H
#define SROAGSA_GSA_VERIFY_H

#include "analysis/graph.h"
#include "gsa/expr.h"

/* Report an internal error unless GSA, which was built from GRAPH in POOL, is
   well formed and agrees with the PHIs.  */
void verify_gates (const struct gsa *gsa, const struct graph *graph,
                   struct expr_pool *pool);

#endif
