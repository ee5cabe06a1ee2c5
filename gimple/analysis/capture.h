/* What a function may do with the pointers that it receives.

   GCC's mod/ref summaries cannot answer this: they ignore paths that end in a
   call that does not return, and such a call may free its argument.  */

#ifndef SROAGSA_ANALYSIS_CAPTURE_H
#define SROAGSA_ANALYSIS_CAPTURE_H

#include "ir/query/flow.h"

/* To capture a value is to store it, free it, or pass it to unknown code.  */
struct pointer_effects
{
  bool is_captured;
  bool is_returned;
  bool is_written; /* The memory that it points to.  */
  bool
      is_written_indirectly; /* Through a pointer that is loaded from there. */
  /* Bit N: the Nth group of CAPTURE_GRANULE bytes there is captured or
     returned.  With all bits set, bytes at any offset are.  */
  uint64_t captured_contents;
  /* Likewise, the pointers through which it loads.  What it finds there counts
     as captured.  */
  uint64_t dereferenced_contents;
};

constexpr int64_t CAPTURE_GRANULE = 4;
constexpr uint64_t ALL_CONTENTS = UINT64_MAX;

/* The operand index that stands for the address of a call's result.  */
constexpr unsigned RETURN_SLOT = 0;

/* An aggregate of the size of two pointers, such as a span, has a slot for
   each.  Return the number of slots of OPERAND, which is otherwise 1.  */
unsigned count_slots (const struct ir_term *operand);

/* Return the part of OPERAND that is in SLOT.  */
struct ir_term get_slot (const struct ir_term *operand, unsigned slot);

/* Return the effects of CALL, whose statement is STMT, on SLOT of its operand
   OPERAND_INDEX.  CALLEE is null if it is not known.  */
struct pointer_effects get_pointer_effects (ir_stmt stmt,
                                            const struct ir_flow *call,
                                            ir_function callee,
                                            unsigned operand_index,
                                            unsigned slot);

/* Record the effects of the current function, for callers that are compiled
   after its body has been released.  */
void summarize_current_function (void);

/* Forget all summaries.  With IS_ON_DEMAND, later queries examine the callee's
   body, which must be in its final form.  */
void reset_capture_summaries (bool is_on_demand);

#endif
