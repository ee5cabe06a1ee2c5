/* Implements ir/query/callbacks.h.  */

#include "gcc-headers.h"

#include "alloc-pool.h"
#include "cgraph.h"
#include "opts.h"
#include "sreal.h"
#include "symbol-summary.h"
#include "tree-vrp.h"
#include "ipa-cp.h"
#include "ipa-prop.h"
#include "ipa-fnsummary.h"

#include "ir/query/callbacks.h"

int
ir_count_arguments (ir_call call)
{
  ipa_edge_args *arguments
      = ipa_edge_args_sum ? ipa_edge_args_sum->get (call) : nullptr;
  return arguments ? ipa_get_cs_argument_count (arguments) : 0;
}

/* Return the function whose address CONSTANT is, if GCC could inline it.  */

static cgraph_node *
get_addressed_function (tree constant)
{
  if (TREE_CODE (constant) != ADDR_EXPR
      || TREE_CODE (TREE_OPERAND (constant, 0)) != FUNCTION_DECL)
    return nullptr;
  cgraph_node *function = cgraph_node::get (TREE_OPERAND (constant, 0));
  availability available = AVAIL_NOT_AVAILABLE;
  if (function)
    function = function->ultimate_alias_target (&available);
  return available > AVAIL_INTERPOSABLE && ipa_fn_summaries->get (function)
             ? function
             : nullptr;
}

static void
add_constant (ir_argument_info &info, tree constant)
{
  if (cgraph_node *function = get_addressed_function (constant);
      function && !info.function)
    info.function = function;
  else
    info.has_other_address |= TREE_CODE (constant) == ADDR_EXPR;
}

ir_argument_info
ir_describe_argument (ir_call call, int index)
{
  ipa_jump_func *value
      = ipa_get_ith_jump_func (ipa_edge_args_sum->get (call), index);
  ir_argument_info info = { nullptr, false, -1 };
  if (value->type == IPA_JF_CONST)
    add_constant (info, ipa_get_jf_constant (value));
  else if (value->type == IPA_JF_PASS_THROUGH)
    info.parameter = ipa_get_jf_pass_through_formal_id (value);
  else if (value->type == IPA_JF_ANCESTOR)
    info.parameter = ipa_get_jf_ancestor_formal_id (value);
  for (const ipa_agg_jf_item &member : value->agg.items)
    if (member.jftype == IPA_JF_CONST)
      add_constant (info, member.value.constant);
    else if (member.jftype != IPA_JF_UNKNOWN && info.parameter < 0)
      info.parameter = member.value.pass_through.formal_id;
  return info;
}

bool
ir_find_caller (ir_function function,
                bool (*visit) (void *, ir_function, ir_call), void *data)
{
  for (cgraph_edge *call = function->callers; call; call = call->next_caller)
    if (call->caller->thunk || visit (data, call->caller, call))
      return true;
  ipa_ref *alias;
  FOR_EACH_ALIAS (function, alias)
  if (ir_find_caller (as_a<cgraph_node *> (alias->referring), visit, data))
    return true;
  return false;
}

double
ir_estimate_parameter_calls (ir_function function, int parameter)
{
  double frequency = 0;
  for (cgraph_edge *call = function->indirect_calls; call;
       call = call->next_callee)
    if (call->indirect_info->kind == CIIK_SIMPLE
        && call->indirect_info->param_index == parameter)
      frequency += ir_get_call_frequency (call);
  return frequency;
}

bool
ir_calls_other_parameter (ir_function function, int parameter)
{
  for (cgraph_edge *call = function->indirect_calls; call;
       call = call->next_callee)
    if (int index = call->indirect_info->param_index;
        index >= 0 && index != parameter)
      return true;
  return false;
}

bool
ir_may_enable_cloning (ir_function function)
{
  return function->versionable && function->has_gimple_body_p ()
         && ipa_fn_summaries->get (function)
         && opt_for_fn (function->decl, flag_ipa_cp)
         && !opt_for_fn (function->decl, flag_ipa_cp_clone);
}

bool
ir_is_cloning_disabled (void)
{
  return !flag_ipa_cp_clone && OPTION_SET_P (flag_ipa_cp_clone);
}
