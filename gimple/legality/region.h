/* Whether all blocks of a region may execute unconditionally.  */

#ifndef SROAGSA_LEGALITY_REGION_H
#define SROAGSA_LEGALITY_REGION_H

#include "analysis/context.h"
#include "analysis/region.h"
#include "support/pool.h"

/* A statement in an arm that defines a value or stores, or a branch that needs
   a mask.  */
struct arm_stmt
{
  ir_stmt stmt;
  const struct graph_block *block;
  const struct speculation_proof *proof;
};

struct region_proofs
{
  LIST (struct arm_stmt) stmts; /* In the order of the blocks.  */
  /* The proofs of kind SPECULATION_MERGED, in the order of each path.  */
  LIST (const struct speculation_proof *) merges;
  bool has_masks;
  bool has_load_after_store;
};

/* Fill *PROOFS for REGION, or return why it cannot be converted.  Accesses
   and float operations that cannot be merged are masked if MAY_MASK.  */
struct rejection prove_region_safe (const struct function_context *context,
                                    const struct region *region, bool may_mask,
                                    struct region_proofs *proofs);

/* Return why the condition that ends BLOCK cannot be computed as a value.
   IS_ALWAYS_EXECUTED if that happens only on paths through BLOCK.  */
struct rejection check_condition (const struct function_context *context,
                                  const struct graph_block *block,
                                  bool is_always_executed);

#endif
