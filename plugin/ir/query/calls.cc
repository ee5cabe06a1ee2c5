/* Implements ir/query/calls.h.  */

#include "attributes.h"

#include "alloc-pool.h"
#include "attribs.h"
#include "cgraph.h"
#include "sreal.h"
#include "symbol-summary.h"
#include "tree-vrp.h"
#include "ipa-cp.h"
#include "ipa-prop.h"
#include "ipa-fnsummary.h"
#include "ipa-inline.h"

#include "ir/query/calls.h"

ir_function
ir_get_current_node (void)
{
  return cfun ? cgraph_node::get (cfun->decl) : nullptr;
}

ir_function
ir_get_bound_callee (ir_stmt stmt)
{
  tree decl = is_gimple_call (stmt) ? gimple_call_fndecl (stmt) : nullptr;
  cgraph_node *callee = decl ? cgraph_node::get (decl) : nullptr;
  availability available = AVAIL_NOT_AVAILABLE;
  if (callee)
    callee = callee->ultimate_alias_target (&available);
  return available > AVAIL_INTERPOSABLE ? callee : nullptr;
}

bool
ir_is_const_argument (ir_stmt stmt, unsigned slot)
{
  constexpr unsigned first_argument_slot = 3;
  tree type = is_gimple_call (stmt) ? gimple_call_fntype (stmt) : nullptr;
  tree parameter
      = type && slot >= first_argument_slot
            ? chain_index (slot - first_argument_slot, TYPE_ARG_TYPES (type))
            : nullptr;
  return parameter && POINTER_TYPE_P (TREE_VALUE (parameter))
         && TYPE_READONLY (TREE_TYPE (TREE_VALUE (parameter)));
}

bool
ir_has_mark (ir_function function, ir_mark mark)
{
  return has_attribute (function->decl, mark_attributes[mark]);
}

ir_function
ir_get_next_function (ir_function function)
{
  if (!ipa_fn_summaries)
    return nullptr;
  do
    function = function ? symtab->next_defined_function (function)
                        : symtab->first_defined_function ();
  while (function
         && (function->inlined_to || function->alias || function->thunk
             || !ipa_fn_summaries->get (function)));
  return function;
}

ir_function_info
ir_describe_ipa_function (ir_function function)
{
  tree decl = function->decl;
  const ipa_fn_summary *summary = ipa_fn_summaries->get (function);
  const ipa_size_summary *sizes = ipa_size_summaries->get (function);
  return { .decl = decl,
           .instructions = sizes ? sizes->size : 0,
           .frame_bytes = summary ? summary->estimated_stack_size : 0,
           .has_inlining_enabled
           = opt_for_fn (decl, flag_inline_functions)
             && opt_for_fn (decl, flag_inline_functions_called_once),
           .for_size = opt_for_fn (decl, optimize_size) != 0,
           .conserves_stack = opt_for_fn (decl, flag_conserve_stack) != 0,
           .is_exempt = is_exempt (decl),
           .scrubs_stack = has_attribute (decl, "strub"),
           .disables_sanitizer
           = has_attribute (decl, "no_sanitize")
             || has_attribute (decl, "no_sanitize_coverage"),
           .disables_profiling
           = has_attribute (decl, "no_profile_instrument_function"),
           .uses_live_patching = flag_live_patching != LIVE_PATCHING_NONE,
           .uses_transactions = flag_tm != 0,
           .is_destructor = DECL_CXX_DESTRUCTOR_P (decl) != 0,
           .is_inlinable = summary && summary->inlinable && !function->thunk,
           .calls_comdat_local = function->calls_comdat_local != 0,
           .must_remain_in_unit = function->must_remain_in_tu_body != 0,
           .translation_unit = function->lto_file_data,
           .options = opts_for_fn (decl),
           .target_options = target_opts_for_fn (decl),
           .personality = DECL_FUNCTION_PERSONALITY (decl) };
}

ir_call
ir_get_next_call (ir_function function, ir_call call)
{
  return call ? call->next_callee : function->callees;
}

ir_call_info
ir_describe_call (ir_call call)
{
  cgraph_node *caller = call->caller->inlined_to ?: call->caller;
  availability available;
  cgraph_node *callee
      = call->callee->ultimate_alias_target (&available, caller);
  return { .callee = callee,
           .is_inlined = !call->inline_failed,
           .exceeds_size_limit
           = call->inline_failed == CIF_MAX_INLINE_INSNS_SINGLE_LIMIT
             || call->inline_failed == CIF_MAX_INLINE_INSNS_AUTO_LIMIT,
           .is_speculative = call->speculative != 0,
           .is_interposable = available <= AVAIL_INTERPOSABLE,
           .is_built_in = fndecl_built_in_p (callee->decl) };
}

static int64_t
count_aggregate_words (tree type)
{
  return AGGREGATE_TYPE_P (type)
             ? CEIL (int_size_in_bytes (type), UNITS_PER_WORD)
             : 0;
}

ir_call_summary
ir_summarize_call (ir_call call)
{
  tree type = TREE_TYPE (call->callee->decl);
  ir_call_summary summary = {};
  summary.is_cold = !call->maybe_hot_p ();
  summary.aggregate_words = count_aggregate_words (TREE_TYPE (type));
  for (tree list = TYPE_ARG_TYPES (type); list; list = TREE_CHAIN (list))
    summary.aggregate_words = MAX (summary.aggregate_words,
                                   count_aggregate_words (TREE_VALUE (list)));

  const auto &parameters = ipa_call_summaries->get (call)->param;
  ipa_edge_args *arguments
      = ipa_edge_args_sum ? ipa_edge_args_sum->get (call) : nullptr;
  unsigned count = arguments ? ipa_get_cs_argument_count (arguments) : 0;
  tree list = TYPE_ARG_TYPES (type);
  for (unsigned i = 0; list && i < MIN (count, 64) && i < parameters.length ();
       i++, list = TREE_CHAIN (list))
    {
      /* GCC sets the flag for some integers too.  */
      if (parameters[i].points_to_local_or_readonly_memory
          && POINTER_TYPE_P (TREE_VALUE (list)))
        summary.local_or_read_only_pointers |= uint64_t{ 1 } << i;
      if (ipa_get_ith_jump_func (arguments, i)->type == IPA_JF_CONST)
        summary.constants |= uint64_t{ 1 } << i;
    }
  return summary;
}

double
ir_get_call_frequency (ir_call call)
{
  return call->sreal_frequency ().to_double ();
}

double
ir_estimate_body_time (ir_function function)
{
  const ipa_fn_summary *summary = ipa_fn_summaries->get (function);
  return summary ? summary->time.to_double () : 0;
}

bool
ir_target_can_inline (ir_function caller, ir_function callee)
{
  return targetm.target_option.can_inline_p (caller->decl, callee->decl);
}

int
ir_count_callers (ir_function function, int limit)
{
  int left = limit;
  function->call_for_symbol_and_aliases (
      [] (cgraph_node *node, void *data)
        {
          int &left = *static_cast<int *> (data);
          for (cgraph_edge *call = node->callers; call && left > 0;
               call = call->next_caller)
            left--;
          return left == 0;
        },
      &left, true);
  return limit - left;
}

int64_t
ir_estimate_inline_growth (ir_function function)
{
  return estimate_growth (function);
}
