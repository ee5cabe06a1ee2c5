/* A copy of an asm would define its label twice.  And GCC's unroller crashes
   if a constant index makes a handler unreachable that has a loop to
   unroll.  */

#include "legality/unrolling.h"

bool
may_unroll_loops (const struct ir_function_properties *properties)
{
  return !properties->for_size && !properties->checks_memory
         && !properties->has_abnormal_edges && !properties->has_asm_label
         && !properties->has_non_call_handlers;
}
