/* Emitting the accesses that pointer-merge.c has planned.  */

#ifndef SROAGSA_SROA_ENABLE_ACCESS_PLAN_H
#define SROAGSA_SROA_ENABLE_ACCESS_PLAN_H

#include "legality/type.h"
#include "sroa/slice/model.h"

constexpr int MAX_TARGET_BITS = 128 * 8;

/* The operand REF of USE, addressed as POINTER + SHIFT bits and executed
   before statement NUMBER of BLOCK.  */
struct access
{
  const struct use *use;
  const struct ir_ref *ref;
  ir_value pointer;
  int64_t shift;
  ir_block block;
  unsigned number;
  /* For a load on an edge, of memory that is not a private local.  */
  const struct access_proof *proof;
};

/* How to rewrite ACCESS, which may refer to any of TARGETS.  */
struct access_plan
{
  struct access access;
  struct targets targets;
  /* If set, the PHI or select that defines the pointer.  INPUTS then has one
     plan for each of its inputs.  */
  ir_stmt merge_stmt;
  struct access_plan *inputs;
  int input_count;
  bool is_accepted;
};

typedef LIST (struct access_plan *) access_plan_list;

static inline bool
is_read_access (const struct access *access)
{
  return access->ref == &access->use->info.from;
}

/* Return true if ACCESS is a load that may change the bits of another union
   member, as an x87 load does.  GCC may reuse its value for that member.  */
static inline bool
may_alter_other_members (const struct access *access)
{
  return access->use->info.kind == IR_LOAD
         && may_load_change_bits (access->ref->type);
}

/* Replace the statement of each of ACCESS_PLANS by direct accesses.  */
void emit_access_plans (ir_editor editor, struct scan *scan,
                        const access_plan_list *access_plans);

#endif
