/* Proofs that a statement may execute without the branch that guards it.

   A function that returns a proof returns null, and sets *REASON, if that may
   be unsafe.  Proofs live in the pool.  */

#ifndef SROAGSA_LEGALITY_SPECULATION_H
#define SROAGSA_LEGALITY_SPECULATION_H

#include "analysis/context.h"
#include "analysis/region.h"
#include "ir/query/access.h"
#include "legality/float-masks.h"

enum speculation_kind : uint8_t
{
  /* The statement may execute on every path, on any defined operands.  */
  SPECULATION_UNCONDITIONAL,
  /* Each path executes one of the statements, so a single one whose operands
     are selects may replace them.  */
  SPECULATION_MERGED,
  /* The access may execute on every path if it goes to dummy memory on those
     that skipped it.  */
  SPECULATION_MASKED,
  /* The operation may execute on every path if it has the neutral operands of
     its mask on those that skipped it.  */
  SPECULATION_NEUTRALIZED
};

struct speculation_proof;

struct proven_stmts
{
  enum speculation_kind kind;
  const ir_stmt *stmts;
  unsigned count;
  struct float_mask mask; /* With SPECULATION_NEUTRALIZED.  */
};

struct proven_stmts get_proven_stmts (const struct speculation_proof *proof);

/* Return why a select may not have VALUE as an operand, or NAME as its
   result.  */
enum reason_code check_select_operand (const struct function_context *context,
                                       ir_value value);
enum reason_code check_select_result (ir_value name);

/* Return why STMT, which is no PHI, cannot leave its arm in any form.  */
enum reason_code check_stmt_movable (const struct function_context *context,
                                     ir_stmt stmt);

/* STMT, which accesses no memory, may execute anywhere.  It may be a two-way
   branch, whose condition is then computed as a value.  If
   IS_ALWAYS_EXECUTED, the source executes it on the same paths.  */
[[nodiscard]] const struct speculation_proof *
prove_operation_safe (const struct function_context *context, ir_stmt stmt,
                      bool is_always_executed, enum reason_code *reason);

/* LOAD, in an arm of REGION, may execute just before REGION's branch.  */
[[nodiscard]] const struct speculation_proof *
prove_load_safe (const struct function_context *context,
                 const struct region *region, ir_stmt load,
                 enum reason_code *reason);

/* The load or store ACCESS may be masked.  No store is ever unconditional.  */
[[nodiscard]] const struct speculation_proof *
prove_mask_safe (const struct function_context *context, ir_stmt access);

/* The floating-point operation or branch STMT, in an arm of REGION, may
   execute on neutral operands.  */
[[nodiscard]] const struct speculation_proof *
prove_neutral_operands_safe (const struct function_context *context,
                             const struct region *region, ir_stmt stmt);

/* The COUNT STMTS, of which the caller has established that each path executes
   exactly one, may be merged.  *REASON is set only if a select is missing.  */
[[nodiscard]] const struct speculation_proof *
prove_merge_safe (const ir_stmt *stmts, unsigned count,
                  enum reason_code *reason);

/* Return true if STMT accesses no memory and could be merged.  */
bool is_mergeable_operation (ir_stmt stmt);

/* Return the operands that may differ between STMT and a statement with which
   it is merged.  */
struct ir_access_operands get_mergeable_operands (ir_stmt stmt);

#endif
