/* The rules for inlining.  GCC's own test is private, and its result may date
   from before a call was copied into its present caller.  These require
   equality wherever GCC's allow differences.  */

#include "legality/inlining.h"

bool
allows_inlining (const struct ir_function_info *info)
{
  return info->has_inlining_enabled && !info->for_size
         && !info->conserves_stack && !info->is_exempt && !info->scrubs_stack
         && !info->disables_sanitizer && !info->uses_live_patching
         && !info->uses_transactions;
}

bool
may_inline (ir_function caller, ir_function callee)
{
  struct ir_function_info from = ir_describe_ipa_function (caller);
  struct ir_function_info to = ir_describe_ipa_function (callee);
  return to.is_inlinable && allows_inlining (&from) && allows_inlining (&to)
         && !ir_has_mark (callee, IR_MARK_ASM_LABEL) && !to.calls_comdat_local
         && from.options == to.options
         && from.disables_profiling == to.disables_profiling
         && from.target_options == to.target_options
         && (!from.personality || !to.personality
             || from.personality == to.personality)
         && (!to.must_remain_in_unit
             || from.translation_unit == to.translation_unit)
         && ir_target_can_inline (caller, callee);
}

bool
reaches_no_inline_mark (ir_function function)
{
  if (ir_has_mark (function, IR_MARK_NO_INLINE))
    return true;
  for (ir_call call = nullptr; (call = ir_get_next_call (function, call));)
    {
      struct ir_call_info info = ir_describe_call (call);
      if (info.is_inlined ? reaches_no_inline_mark (info.callee)
                          : ir_has_mark (info.callee, IR_MARK_NO_INLINE))
        return true;
    }
  return false;
}
