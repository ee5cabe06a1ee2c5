/* Implements ir/edit/calls.h.  */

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

#include "ir/edit/calls.h"
#include "ir/query/report.h"
#include "ir/query/variable.h"

void
ir_set_mark (ir_function function, ir_mark mark)
{
  add_attribute (function->decl, mark_attributes[mark]);
}

void
ir_hide_body_from_callers (ir_function function)
{
  function->call_for_symbol_and_aliases (
      [] (cgraph_node *symbol, void *)
        {
          add_attribute (symbol->decl, "noipa");
          return false;
        },
      nullptr, true);
}

void
ir_inline_call (ir_editor, ir_call call)
{
  static constexpr char format[]
      = "inlined '%s' to free the local that it is given";
  const char *name = ir_get_variable_name (call->callee->decl);
  profile_count count = call->count.ipa ();
  /* Under LTO the statement is not loaded yet.  */
  if (call->call_stmt)
    ir_remark (IR_OPTIMIZED, call->call_stmt, format, name);
  else
    ir_remark_on_decl (IR_OPTIMIZED, call->caller->decl,
                       count.initialized_p () ? count.to_gcov_type () : -1,
                       format, name);
  /* Only with such a list does GCC redo the sizes of calls that become
     direct.  */
  auto_vec<cgraph_edge *> now_direct;
  inline_call (call, true, &now_direct, nullptr, true);
}

/* Its value is the function's own options.  Clones inherit it.  */
static constexpr char saved_options_attribute[] = "sroagsa saved options";

void
ir_enable_cloning (ir_editor, ir_function function)
{
  tree decl = function->decl;
  if (has_attribute (decl, saved_options_attribute))
    return;
  tree &options = DECL_FUNCTION_SPECIFIC_OPTIMIZATION (decl);
  DECL_ATTRIBUTES (decl) = tree_cons (get_identifier (saved_options_attribute),
                                      options, DECL_ATTRIBUTES (decl));
  options = copy_node (options ?: optimization_default_node);
  TREE_OPTIMIZATION (options)->x_flag_ipa_cp_clone = true;
}

void
ir_restore_cloning_options (void)
{
  cgraph_node *function;
  FOR_EACH_FUNCTION (function)
  {
    tree &attributes = DECL_ATTRIBUTES (function->decl);
    if (tree saved = lookup_attribute (saved_options_attribute, attributes))
      {
        DECL_FUNCTION_SPECIFIC_OPTIMIZATION (function->decl)
            = TREE_VALUE (saved);
        attributes = remove_attribute (saved_options_attribute,
                                       copy_list (attributes));
      }
  }
}
