/* Specializing a function for a callback that it calls in a loop.

     sort (first, last, is_less);       sort.constprop (first, last);
     ...                                ...
     key = *first;                      while (is_less (p, &key))
     while (compare (p, &key))

   An indirect call keeps its operands in memory, and hides the comparison from
   if-conversion.  At -O2 GCC does not clone a function for a constant
   argument.  This enables that for the functions that pass a small callback
   on or call it, and GCC's inliner then sees a direct call.  */

#include "sroa/enable/callbacks.h"
#include "driver/driver.h"
#include "driver/function-options.h"
#include "ir/edit/calls.h"
#include "ir/query/callbacks.h"
#include "ir/query/report.h"
#include "ir/query/variable.h"
#include "legality/cloning.h"
#include "legality/inlining.h"

constexpr int64_t MAX_CALLBACK_SIZE = 40; /* In instructions.  */
constexpr size_t MAX_RECEIVERS = 32;
/* Calls of the callback for each call of the function that is given it.  */
constexpr double MIN_CALLBACK_FREQUENCY = 3;

/* A function that receives the callback in PARAMETER.  */
struct receiver
{
  ir_function function;
  int parameter;
  double callback_frequency; /* For each call of FUNCTION.  */
};

struct specialization
{
  ir_function callback;
  LIST (struct receiver) receivers;
};

/* Add the callee of CALL, which passes the callback in PARAMETER, and the
   functions that it passes it on to, to SPECIALIZATION.  Return how often one
   execution of CALL calls the callback.  */

static double
add_receivers (struct specialization *specialization, ir_call call,
               int parameter)
{
  struct ir_call_info info = ir_describe_call (call);
  size_t index = specialization->receivers.count;
  for (size_t i = 0; i < index; i++)
    {
      const struct receiver *known = &specialization->receivers.at[i];
      if (known->function == info.callee && known->parameter == parameter)
        return known->callback_frequency;
    }
  if (index == MAX_RECEIVERS || info.is_interposable
      || !may_clone_for_callback (info.callee, parameter)
      || !may_inline (info.callee, specialization->callback)
      || !do_arguments_allow_inlining (info.callee))
    return 0;

  APPEND (specialization->receivers,
          (struct receiver){ info.callee, parameter, 0 });
  double frequency = ir_estimate_parameter_calls (info.callee, parameter);
  for (ir_call inner = nullptr;
       (inner = ir_get_next_call (info.callee, inner));)
    for (int i = 0; i < ir_count_arguments (inner); i++)
      if (ir_describe_argument (inner, i).parameter == parameter)
        frequency += ir_get_call_frequency (inner)
                     * add_receivers (specialization, inner, i);
  specialization->receivers.at[index].callback_frequency = frequency;
  return frequency;
}

static void
plan_specialization (ir_call call, int parameter, struct plan_list *plans)
{
  ir_function callback = ir_describe_argument (call, parameter).function;
  if (!callback
      || ir_describe_ipa_function (callback).instructions > MAX_CALLBACK_SIZE
      || !do_arguments_allow_inlining (callback)
      || ir_summarize_call (call).is_cold)
    return;
  struct specialization *specialization = POOL_NEW (struct specialization, 1);
  specialization->callback = callback;
  if (add_receivers (specialization, call, parameter) < MIN_CALLBACK_FREQUENCY)
    return;
  APPEND (*plans, (struct transform_plan){ .data = specialization });
}

static void
find_callbacks (const struct function_context *, struct plan_list *plans)
{
  for (ir_function caller = nullptr; (caller = ir_get_next_function (caller));)
    if (do_arguments_allow_inlining (caller)
        && !ir_describe_ipa_function (caller).is_exempt)
      for (ir_call call = nullptr; (call = ir_get_next_call (caller, call));)
        for (int i = 0; i < ir_count_arguments (call); i++)
          plan_specialization (call, i, plans);
}

static const char *
get_function_name (ir_function function)
{
  return ir_get_variable_name (ir_describe_ipa_function (function).decl);
}

static void
report_specialization (const void *data)
{
  const struct specialization *specialization = data;
  ir_remark_on_decl (
      IR_OPTIMIZED, ir_describe_ipa_function (specialization->callback).decl,
      -1, "allowed a copy of '%s' that calls '%s' directly",
      get_function_name (specialization->receivers.at->function),
      get_function_name (specialization->callback));
}

static void
enable_cloning (ir_editor editor, const struct function_context *,
                const struct plan_list *plans)
{
  FOR_EACH_PLAN (const struct specialization, specialization, plans)
    for (size_t i = 0; i < specialization->receivers.count; i++)
      {
        const struct receiver *receiver = &specialization->receivers.at[i];
        if (receiver->callback_frequency == 0)
          continue;
        ir_set_mark (receiver->function, IR_MARK_TRANSFORMED);
        ir_enable_cloning (editor, receiver->function);
      }
}

void
begin_callback_specialization (void)
{
  static const struct transform transform = { .id = TRANSFORM_INLINE,
                                              .analyze = find_callbacks,
                                              .apply = enable_cloning,
                                              .report = report_specialization,
                                              .commit = COMMIT_NOTHING };
  run_transform (&transform, &(struct function_context){});
  pool_release ();
}

void
end_callback_specialization (void)
{
  ir_restore_cloning_options ();
}
