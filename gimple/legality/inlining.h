/* Whether the plugin may inline a call that GCC has not inlined.  */

#ifndef SROAGSA_LEGALITY_INLINING_H
#define SROAGSA_LEGALITY_INLINING_H

#include "ir/query/calls.h"

/* The locals of a callee are added to the frame of its caller.  */
constexpr int64_t MAX_CALLEE_FRAME_BYTES = 256;

/* Return true if the options and attributes in INFO allow more inlining than
   GCC's own.  */
bool allows_inlining (const struct ir_function_info *info);

/* Return true if the body of CALLEE may be inlined into CALLER.  This does not
   test for recursion.  */
bool may_inline (ir_function caller, ir_function callee);

/* Return true if FUNCTION, a body inlined into it, or a function that those
   call has IR_MARK_NO_INLINE.  GCC deletes a call whose stores are dead.  */
bool reaches_no_inline_mark (ir_function function);

#endif
