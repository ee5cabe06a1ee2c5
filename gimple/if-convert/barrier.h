/* Keeping GCC from converting a branch that it can convert only because of
   another transformation.  */

#ifndef SROAGSA_IF_CONVERT_BARRIER_H
#define SROAGSA_IF_CONVERT_BARRIER_H

#include "if-convert/conversion.h"

struct barrier
{
  ir_stmt stmt; /* Of an arm, for the barrier to precede; null if none.  */
  const char *explanation;
  bool is_cause_certain; /* Plain GCC cannot convert the branch.  */
};

/* Return the barrier that the branches of CONVERSION need where they stay.
   LENGTHENS_CHAIN tells that selects would lengthen a loop-carried chain.  */
struct barrier choose_barrier (const struct conversion *conversion,
                               bool lengthens_chain);

#endif
