/* Choosing the allocations that get stack buffers, and the buffers' sizes.  */

#ifndef SROAGSA_HEAP_TO_STACK_PLAN_H
#define SROAGSA_HEAP_TO_STACK_PLAN_H

#include "driver/driver.h"
#include "legality/lifetime.h"
#include "legality/tail-calls.h"

/* In bytes.  */
constexpr int64_t MAX_CONSTANT_SIZE = 1024;
constexpr int64_t MAX_FRAME_GROWTH = 2048;
/* For a function that may recurse by calls that the unit does not show: about
   the size of a frame that saves a few registers.  */
constexpr int64_t MAX_REENTRANT_GROWTH = 64;
constexpr int64_t MAX_ALIGNMENT = 64;

/* A growing container needs its old and its new block at once.  */
constexpr unsigned MAX_BUFFERS = 2;

/* The PASS_STATE of the function context.  */
struct frame_budget
{
  int64_t used_bytes;
  /* Whether the plans may keep the call for requests that do not fit.  */
  bool allows_fallback;
  /* Whether the last analysis has found a use for that.  */
  bool needs_fallback;
  bool is_report_only; /* Make remarks, but no plan.  */
};

/* Allocations that share BUFFER_COUNT buffers.  */
struct buffer_plan
{
  LIST (const struct allocation_lifetime *) allocations;
  int64_t size, alignment;
  unsigned buffer_count;
  bool has_flags; /* These tell at run time whether each buffer is in use.  */
  bool has_fallback;
  bool needs_canary;
  /* The calls that GCC may turn into jumps once the buffers are dead.  */
  struct tail_calls tail_calls;
};

/* Append a plan for each group of allocations that is legal and profitable to
   move.  If fallbacks are allowed, make a remark on each other allocation.  */
void plan_buffers (const struct function_context *context,
                   struct plan_list *plans);

/* Return the size in bytes that CALL requests, or -1 if that is not a
   constant. A result above MAX_CONSTANT_SIZE may be too low.  */
int64_t get_constant_size (const struct ir_allocation *call);

#endif
