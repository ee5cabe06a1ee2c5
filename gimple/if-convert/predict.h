/* Static estimates of how the branches of a region behave.  */

#ifndef SROAGSA_IF_CONVERT_PREDICT_H
#define SROAGSA_IF_CONVERT_PREDICT_H

#include "analysis/region.h"
#include "if-convert/loop-body.h"

/* For each execution of the region.  */
struct branch_estimate
{
  double likely_mispredictions;
  double worst_mispredictions; /* If all data were random.  */
  double instruction_count;
  bool has_hint; /* The source says which way a branch goes.  */
};

/* BODY is the loop around REGION, or null if there is none.  */
struct branch_estimate estimate_branches (const struct region *region,
                                          const struct loop_body *body,
                                          bool has_loop_carried_condition);

/* Return true if the source says which way BLOCK, of REGION, goes.  */
bool has_branch_hint (const struct region *region,
                      const struct graph_block *block);

/* Return true if BLOCK, in BODY, tests data, and neither the
   source nor a profile says which way it goes.  */
bool may_mispredict_branch (const struct loop_body *body,
                            const struct graph_block *block);

/* Return the operation that defines VALUE; IR_OP_NONE if there is none.  */
struct ir_operation describe_definition (ir_value value);

#endif
