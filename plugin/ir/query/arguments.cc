/* Implements ir/query/arguments.h.  */

#include "gcc-headers.h"

#include "attribs.h"
#include "cgraph.h"

#include "ir/query/arguments.h"

void
ir_visit_stored_arguments (ir_function function, ir_argument_visitor *visit)
{
  if (!in_lto_p)
    return;
  for (tree attribute = DECL_ATTRIBUTES (function->decl);
       (attribute = lookup_attribute (IR_ARGUMENT_ATTRIBUTE, attribute));
       attribute = TREE_CHAIN (attribute))
    {
      tree strings = TREE_VALUE (attribute);
      visit (TREE_STRING_POINTER (TREE_VALUE (strings)),
             TREE_STRING_POINTER (TREE_VALUE (TREE_CHAIN (strings))));
    }
  for (cgraph_edge *call = function->callees; call; call = call->next_callee)
    if (!call->inline_failed && ir_passes_arguments_to_caller (call->callee))
      ir_visit_stored_arguments (call->callee, visit);
}

bool
ir_passes_arguments_to_caller (ir_function callee)
{
  return !callee->merged_comdat;
}
