/* Cloning is enabled for a whole function, so GCC may make a direct call of
   whatever any caller passes, and inline the clone itself.  Neither may expose
   a zeroization, which would become dead code.  */

#include "legality/cloning.h"
#include "ir/query/callbacks.h"
#include "legality/inlining.h"

/* The calls that are examined for one function.  */
constexpr int MAX_VISITED_CALLS = 128;

/* A parameter whose arguments are being examined.  */
struct search
{
  ir_function function;
  int parameter;
  const struct search *callee; /* That which receives it in turn, or null.  */
  int *remaining_calls;
};

/* Return true if CALL, in CALLER, may pass a function that zeroizes for the
   parameter of the search DATA.  */

static bool
may_pass_zeroizer (void *data, ir_function caller, ir_call call)
{
  const struct search *search = data;
  if (--*search->remaining_calls < 0)
    return true;
  if (search->parameter >= ir_count_arguments (call))
    return false;
  struct ir_argument_info argument
      = ir_describe_argument (call, search->parameter);
  if (argument.has_other_address
      || (argument.function && reaches_no_inline_mark (argument.function)))
    return true;
  for (const struct search *known = search; known; known = known->callee)
    if (known->function == caller && known->parameter == argument.parameter)
      return false;
  return argument.parameter >= 0
         && ir_find_caller (caller, may_pass_zeroizer,
                            &(struct search){ caller, argument.parameter,
                                              search,
                                              search->remaining_calls });
}

bool
may_clone_for_callback (ir_function function, int parameter)
{
  struct search search
      = { function, parameter, nullptr, &(int){ MAX_VISITED_CALLS } };
  return !ir_has_mark (function, IR_MARK_NO_CLONE)
         && ir_may_enable_cloning (function)
         && !ir_has_mark (function, IR_MARK_SEES_ZEROIZED_LOCAL)
         && !ir_calls_other_parameter (function, parameter)
         && !reaches_no_inline_mark (function)
         && !ir_find_caller (function, may_pass_zeroizer, &search);
}
