/* Implements ir/query/body.h.  */

#include "attributes.h"

#include "alloc-pool.h"
#include "cgraph.h"
#include "sreal.h"
#include "symbol-summary.h"
#include "tree-vrp.h"
#include "ipa-cp.h"
#include "ipa-prop.h"
#include "ipa-fnsummary.h"

#include "ir/query/body.h"
#include "ir/query/variable.h"

static bool
has_ssa_body (cgraph_node *node)
{
  function *body = DECL_STRUCT_FUNCTION (node->decl);
  return node->has_gimple_body_p () && !node->inlined_to && body && body->cfg
         && gimple_in_ssa_p (body);
}

ir_function
ir_get_next_body (ir_function function)
{
  do
    function = function ? symtab->next_defined_function (function)
                        : symtab->first_defined_function ();
  while (function && (!has_ssa_body (function) || is_exempt (function->decl)));
  return function;
}

void
ir_enter_function (ir_function function)
{
  push_cfun (DECL_STRUCT_FUNCTION (function->decl));
}

void
ir_leave_function (void)
{
  pop_cfun ();
}

ir_function
ir_resolve_alias (ir_function function)
{
  availability known;
  cgraph_node *target = function->ultimate_alias_target (&known);
  return known > AVAIL_INTERPOSABLE ? target : nullptr;
}

static bool
is_bound_to_module (tree decl)
{
  return !DECL_EXTERNAL (decl) && targetm.binds_local_p (decl);
}

bool
ir_is_bound_to_module (ir_function function)
{
  return is_bound_to_module (function->decl);
}

bool
ir_is_vtable_bound_to_module (ir_decl vtable)
{
  return is_bound_to_module (vtable);
}

bool
ir_may_diagnose_direct_call (ir_function function)
{
  return has_attribute (function->decl, "always_inline")
         || has_attribute (function->decl, "error")
         || has_attribute (function->decl, "warning");
}

ir_body_info
ir_describe_body (ir_function function)
{
  ipa_size_summary *summary
      = ipa_size_summaries ? ipa_size_summaries->get (function) : nullptr;
  return { function->get_uid (),
           ir_get_variable_name (function->decl),
           has_ssa_body (function),
           has_ssa_body (function)
               && DECL_STRUCT_FUNCTION (function->decl)->has_musttail,
           function->callers || function->has_aliases_p (),
           function->frequency == NODE_FREQUENCY_UNLIKELY_EXECUTED,
           summary ? summary->self_size : 0 };
}

bool
ir_is_replaceable (ir_function function)
{
  return !function->binds_to_current_def_p ();
}

bool
ir_takes_function_address (ir_function function)
{
  ipa_ref *reference;
  for (unsigned i = 0; function->iterate_reference (i, reference); i++)
    if (reference->stmt && is_a<cgraph_node *> (reference->referred)
        && gimple_store_p (reference->stmt))
      return true;
  return false;
}

void
ir_visit_calls (ir_function function,
                void (*visit) (void *, ir_stmt, ir_function), void *data)
{
  basic_block block;
  FOR_EACH_BB_FN (block, DECL_STRUCT_FUNCTION (function->decl))
    for (gimple *stmt = bb_seq (block); stmt; stmt = stmt->next)
      if (is_gimple_call (stmt) && !gimple_call_internal_p (stmt))
        {
          tree callee = gimple_call_fndecl (stmt);
          visit (data, stmt, callee ? cgraph_node::get (callee) : nullptr);
        }
}

double
ir_get_stmt_frequency (ir_function function, ir_stmt stmt)
{
  profile_count count = gimple_bb (stmt)->count;
  profile_count entry
      = ENTRY_BLOCK_PTR_FOR_FN (DECL_STRUCT_FUNCTION (function->decl))->count;
  return count.initialized_p () && entry.nonzero_p ()
             ? count.to_sreal_scale (entry).to_double ()
             : !entry.initialized_p ();
}

bool
ir_matches_signature (ir_stmt call, ir_function callee)
{
  tree result = gimple_call_lhs (call), type = TREE_TYPE (callee->decl);
  if (!prototype_p (type) || stdarg_p (type)
      || (result
          && !useless_type_conversion_p (TREE_TYPE (result),
                                         TREE_TYPE (type))))
    return false;
  tree parameter = TYPE_ARG_TYPES (type);
  for (unsigned i = 0; i < gimple_call_num_args (call);
       i++, parameter = TREE_CHAIN (parameter))
    {
      tree expected = TREE_VALUE (parameter);
      tree actual = TREE_TYPE (gimple_call_arg (call, i));
      if (VOID_TYPE_P (expected))
        return false;
      /* Front ends promote small integers, and pass some classes by
         address.  */
      if (INTEGRAL_TYPE_P (expected)
              ? !INTEGRAL_TYPE_P (actual)
                    || TYPE_PRECISION (actual) < TYPE_PRECISION (expected)
          : TREE_ADDRESSABLE (expected) || POINTER_TYPE_P (expected)
              ? !POINTER_TYPE_P (actual)
              : !useless_type_conversion_p (expected, actual))
        return false;
    }
  return VOID_TYPE_P (TREE_VALUE (parameter));
}
