/* The rules for a whole region.  Each statement of an arm must be safe on the
   paths that skipped it, or be merged with one statement of every other path,
   or be masked.  A region has merged or masked statements, but not both.  */

#include "legality/region.h"
#include "ir/query/branch.h"
#include "ir/query/cfg.h"
#include "ir/query/float.h"
#include "ir/query/operation.h"
#include "legality/speculation.h"
#include "support/host.h"

/* Limits on merged statements, per path and in total.  */
constexpr unsigned MAX_MERGES_PER_PATH = 8;
constexpr unsigned MAX_MERGED_STMTS = 64;

/* The statements that are the Nth of their path to need merging.  */
struct merge_group
{
  LIST (ir_stmt) stmts;
  LIST (size_t) stmt_indices; /* In the STMTS of the proofs.  */
  struct rejection if_unmatched;
};

struct region_walk
{
  const struct function_context *context;
  const struct region *region;
  struct region_proofs *proofs;
  struct merge_group groups[MAX_MERGES_PER_PATH];
  unsigned merged_stmt_count;
  unsigned merge_index; /* Of the next such statement on the current path.  */
  bool has_masked_store;
};

struct rejection
check_condition (const struct function_context *context,
                 const struct graph_block *block, bool is_always_executed)
{
  struct rejection rejection
      = { .blocking_stmt = ir_get_final_stmt (block->ir) };
  enum ir_edge_condition kind = ir_get_edge_condition (block->succs->ir);
  for (unsigned i = 0; i < block->succ_count; i++)
    if (ir_get_edge_condition (block->succs[i].ir) == IR_IF_UNKNOWN)
      kind = IR_IF_UNKNOWN;
  if (kind == IR_IF_UNKNOWN)
    rejection.code = REASON_OPAQUE_EDGE;
  else if (kind == IR_IF_RETURNS || kind == IR_IF_THROWS)
    rejection.code = REASON_EXCEPTION_EDGE;
  else if ((kind == IR_IF_CASE || kind == IR_IF_DEFAULT)
           && ir_get_case_count (rejection.blocking_stmt) > MAX_REGION_SIZE)
    rejection.code = REASON_REGION_TOO_LARGE;
  else if (prove_operation_safe (context, rejection.blocking_stmt,
                                 is_always_executed, &rejection.code))
    return (struct rejection){};
  return rejection;
}

static bool
follows_store (const struct region_walk *walk)
{
  for (unsigned i = 0; i < walk->merge_index; i++)
    if (walk->groups[i].if_unmatched.code == REASON_UNMATCHED_STORE)
      return true;
  return walk->has_masked_store;
}

/* Add STMT to the group of its index.  REASON says why it needs merging.  */

static enum reason_code
add_to_merge_group (struct region_walk *walk, ir_stmt stmt,
                    enum reason_code reason)
{
  if (walk->merge_index == MAX_MERGES_PER_PATH
      || walk->merged_stmt_count++ == MAX_MERGED_STMTS)
    return REASON_REGION_TOO_LARGE;
  struct merge_group *group = &walk->groups[walk->merge_index++];
  if (!group->stmts.count)
    group->if_unmatched = (struct rejection){ reason, stmt };
  APPEND (group->stmts, stmt);
  APPEND (group->stmt_indices, walk->proofs->stmts.count);
  ir_stmt pair[] = { group->stmts.at[0], stmt };
  return prove_merge_safe (pair, 2, &reason) ? REASON_NONE : reason;
}

/* Set the proof of ENTRY, or add it to a merge group.  */

static enum reason_code
prove_arm_stmt (struct region_walk *walk, struct arm_stmt *entry,
                enum ir_opcode opcode)
{
  const struct function_context *context = walk->context;
  bool is_access = opcode == IR_OP_LOAD || opcode == IR_OP_STORE;
  bool is_after_store = opcode == IR_OP_LOAD && follows_store (walk);
  enum reason_code reason
      = opcode == IR_OP_STORE ? REASON_UNMATCHED_STORE : REASON_UNSAFE_LOAD;
  if (!is_access)
    entry->proof = prove_operation_safe (context, entry->stmt, false, &reason);
  else if (opcode == IR_OP_LOAD && !is_after_store)
    entry->proof
        = prove_load_safe (context, walk->region, entry->stmt, &reason);
  if (entry->proof)
    return REASON_NONE;

  enum reason_code immovable = check_stmt_movable (context, entry->stmt);
  if (immovable)
    return immovable;
  if (walk->proofs->has_masks)
    {
      walk->has_masked_store |= opcode == IR_OP_STORE;
      entry->proof = is_access ? prove_mask_safe (context, entry->stmt)
                               : prove_neutral_operands_safe (
                                     context, walk->region, entry->stmt);
      return entry->proof ? REASON_NONE : reason;
    }
  if (!is_access && !is_mergeable_operation (entry->stmt))
    return reason;
  /* The conditions select the operands of a merged statement, so none of them
     may depend on its result.  */
  if (opcode != IR_OP_STORE && !is_last_in_arm (walk->region, entry->block))
    return is_after_store ? REASON_LOAD_AFTER_STORE : reason;
  walk->proofs->has_load_after_store |= is_after_store;
  return add_to_merge_group (walk, entry->stmt, reason);
}

/* Return why the branch that ends BLOCK, an arm, cannot be computed as a
   value. If it needs a mask, add it to the statements of the proofs.  */

static struct rejection
prove_arm_condition (struct region_walk *walk, const struct graph_block *block)
{
  struct rejection rejection = check_condition (walk->context, block, false);
  if (rejection.code != REASON_MAY_TRAP || !walk->proofs->has_masks)
    return rejection;
  struct arm_stmt entry
      = { rejection.blocking_stmt, block,
          prove_neutral_operands_safe (walk->context, walk->region,
                                       rejection.blocking_stmt) };
  if (!entry.proof)
    return rejection;
  APPEND (walk->proofs->stmts, entry);
  return (struct rejection){};
}

static struct rejection
prove_arm_block (struct region_walk *walk, const struct graph_block *block)
{
  ir_stmt condition_stmt
      = block->succ_count > 1 ? ir_get_final_stmt (block->ir) : nullptr;
  for (ir_stmt stmt = ir_get_first_stmt (block->ir); stmt != condition_stmt;
       stmt = ir_get_next_stmt (stmt))
    {
      enum ir_opcode opcode = ir_describe_operation (stmt).opcode;
      if (opcode == IR_OP_PHI)
        continue;
      struct arm_stmt entry = { .stmt = stmt, .block = block };
      enum reason_code reason = prove_arm_stmt (walk, &entry, opcode);
      if (reason)
        return (struct rejection){ reason, stmt };
      if (opcode != IR_OP_NONE)
        APPEND (walk->proofs->stmts, entry);
    }
  return condition_stmt ? prove_arm_condition (walk, block)
                        : (struct rejection){};
}

/* Create the proofs of the first COUNT groups, which are complete.  */

static void
prove_merge_groups (struct region_walk *walk, unsigned count)
{
  for (struct merge_group *group = walk->groups; group < walk->groups + count;
       group++)
    {
      enum reason_code reason;
      const struct speculation_proof *proof
          = prove_merge_safe (group->stmts.at, group->stmts.count, &reason);
      ASSERT (proof);
      APPEND (walk->proofs->merges, proof);
      for (size_t i = 0; i < group->stmt_indices.count; i++)
        walk->proofs->stmts.at[group->stmt_indices.at[i]].proof = proof;
    }
}

static struct rejection
prove_arms (const struct function_context *context,
            const struct region *region, bool uses_masks,
            struct region_proofs *proofs)
{
  *proofs = (struct region_proofs){ .has_masks = uses_masks };
  struct region_walk walk
      = { .context = context, .region = region, .proofs = proofs };
  /* The merge index on entry to each block, and to the join.  */
  constexpr uint8_t UNKNOWN = MAX_MERGES_PER_PATH + 1;
  uint8_t join_index = UNKNOWN, entry_indices[MAX_REGION_SIZE] = {};
  memset (entry_indices + 1, UNKNOWN, MAX_REGION_SIZE - 1);
  for (const struct graph_block *block = region->branch; block < region->end;
       block++)
    {
      walk.merge_index = entry_indices[block - region->branch];
      struct rejection rejection = {};
      if (block != region->branch)
        rejection = prove_arm_block (&walk, block);
      if (rejection.code)
        return rejection;
      for (unsigned i = 0; i < block->succ_count; i++)
        {
          const struct graph_block *dest = block->succs[i].dest;
          uint8_t *index = is_in_region (region, dest)
                               ? &entry_indices[dest - region->branch]
                               : &join_index;
          if (*index != UNKNOWN && *index != walk.merge_index)
            return walk
                .groups[*index < walk.merge_index ? *index : walk.merge_index]
                .if_unmatched;
          *index = (uint8_t)walk.merge_index;
        }
    }
  prove_merge_groups (&walk, join_index);
  return check_condition (context, region->branch, true);
}

/* Return why PHI of BLOCK, which is in REGION or is its join, cannot become a
   select.  */

static enum reason_code
check_phi (const struct function_context *context, const struct region *region,
           const struct graph_block *block, ir_stmt phi)
{
  ir_value first = nullptr;
  bool needs_select = ir_is_abnormal (ir_get_phi_name (phi));
  for (const struct graph_edge *edge = region->branch->succs;
       edge < region->edges_end; edge++)
    if (is_in_region (region, block) ? edge->dest == block
                                     : !is_in_region (region, edge->dest))
      {
        ir_value value = get_incoming_value (phi, edge);
        first = first ? first : value;
        needs_select |= !ir_are_equal_values (first, value);
        /* Even if all edges have this value: GCC could no longer tell which
           paths leave it undefined, and would warn.  */
        enum reason_code reason = check_select_operand (context, value);
        if (reason)
          return reason;
      }
  return needs_select ? check_select_result (ir_get_phi_name (phi))
                      : REASON_NONE;
}

static struct rejection
check_phis (const struct function_context *context,
            const struct region *region, const struct graph_block *block)
{
  for (ir_stmt phi = ir_get_first_phi (block->ir); phi;
       phi = ir_get_next_phi (phi))
    {
      enum reason_code reason = ir_is_virtual (ir_get_phi_name (phi))
                                    ? REASON_NONE
                                    : check_phi (context, region, block, phi);
      if (reason)
        return (struct rejection){ reason, phi };
    }
  return (struct rejection){};
}

/* Return true if masks may remove the cause of REJECTION in REGION.  The guard
   of a mask is computed from two-way branches only.  */

static bool
is_worth_masking (const struct region *region, struct rejection rejection)
{
  for (const struct graph_edge *edge = region->branch->succs;
       edge < region->edges_end; edge++)
    if (edge->source->succ_count > 1
        && ir_get_edge_condition (edge->ir) > IR_IF_FALSE)
      return false;
  if (rejection.code == REASON_MAY_TRAP
      || rejection.code == REASON_PARTIAL_OPERATION)
    return ir_get_float_operator (rejection.blocking_stmt) != IR_FLOAT_NONE;
  return rejection.code == REASON_UNSAFE_LOAD
         || rejection.code == REASON_UNMATCHED_STORE
         || rejection.code == REASON_LOAD_AFTER_STORE;
}

struct rejection
prove_region_safe (const struct function_context *context,
                   const struct region *region, bool may_mask,
                   struct region_proofs *proofs)
{
  struct rejection rejection = prove_arms (context, region, false, proofs);
  if (may_mask && is_worth_masking (region, rejection))
    rejection = prove_arms (context, region, true, proofs);
  for (const struct graph_block *block = region->branch + 1;
       block < region->end && !rejection.code; block++)
    rejection = check_phis (context, region, block);
  return rejection.code ? rejection
                        : check_phis (context, region, region->join);
}
