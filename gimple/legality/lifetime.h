/* Whether the blocks of an allocation may live in the function's frame.  */

#ifndef SROAGSA_LEGALITY_LIFETIME_H
#define SROAGSA_LEGALITY_LIFETIME_H

#include "analysis/context.h"
#include "analysis/escape.h"
#include "ir/query/allocation.h"

struct release
{
  ir_stmt stmt;
  ir_value pointer;
  bool is_exclusive; /* POINTER is from this allocation, or null.  */
  ir_value new_size; /* If STMT is a call of realloc; else null.  */
};

struct allocation_lifetime
{
  const struct memory_object *object;
  ir_stmt stmt;
  struct ir_allocation call;
  struct rejection rejection; /* Unless REASON_NONE, the rest is incomplete. */
  LIST (struct release) releases;
  LIST (ir_stmt) accesses;
  /* A block may still be in use when the call allocates the next one.  */
  bool may_overlap;
  bool is_resizable; /* realloc allocates or releases a block.  */
};

/* Return why no allocation of the current function may move to its frame, or
   REASON_NONE.  */
enum reason_code check_frame (const struct function_context *context);

/* Describe OBJECT, a heap object of ANALYSIS, which has entered no callee.  */
struct allocation_lifetime
check_lifetime (const struct function_context *context,
                const struct escape_analysis *analysis,
                const struct memory_object *object);

#endif
