/* Decisions: regions in which one byte determines every branch and value.  */

#ifndef SROAGSA_IF_CONVERT_LOOKUP_DECISION_H
#define SROAGSA_IF_CONVERT_LOOKUP_DECISION_H

#include "analysis/byte-functions.h"
#include "analysis/graph.h"

constexpr unsigned MAX_DECISION_BLOCKS = 24;

/* An edge out of a block of a decision, and its path condition.  */
struct keyed_edge
{
  const struct graph_edge *edge;
  bool is_taken[KEY_COUNT]; /* By key.  */
  bool is_exit;
};

struct decision
{
  struct byte_functions functions;
  /* In reverse postorder.  The first one may compute anything before its
     branch, and the others have no predecessor outside.  */
  LIST (const struct graph_block *) blocks;
  LIST (struct keyed_edge *) edges; /* In the order of their sources.  */
};

/* Initialize DECISION to the branch or switch of ROOT, on KEY.  Return false
   if that branch cannot be evaluated.  */
bool init_decision (struct decision *decision, const struct graph_block *root,
                    ir_value key);

/* Add the first block that can be added to DECISION; false if none can.  */
bool extend_decision (struct decision *decision);

bool is_in_decision (const struct decision *decision, ir_block block);

/* Return true if a block of DECISION, other than the first, defines VALUE.  */
bool is_defined_by_decision (const struct decision *decision, ir_value value);

/* Store in RESULTS the argument of PHI for the keys that take EDGE.  Return
   false if it is no function of the key.  */
bool merge_phi_argument (struct decision *decision, ir_stmt phi,
                         const struct keyed_edge *edge, int64_t *results);

#endif
