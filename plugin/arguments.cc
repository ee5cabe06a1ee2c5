/* Storing plugin arguments with the functions of an LTO object.  They are
   attributes, which GCC streams, copies to clones, and compares before it
   merges identical functions.  */

#include "gcc-headers.h"

#include "attribs.h"
#include "cgraph.h"
#include "plugin.h"

#include "arguments.h"
#include "driver/options.h"
#include "ir/query/arguments.h"

/* Give FUNCTION the argument in STRINGS, a list of its key and value.  */

static void
add_argument (cgraph_node *function, tree strings)
{
  tree &attributes = DECL_ATTRIBUTES (function->decl);
  tree argument
      = tree_cons (get_identifier (IR_ARGUMENT_ATTRIBUTE), strings, NULL_TREE);
  if (!attribute_list_contained (attributes, argument))
    attributes = chainon (argument, attributes);
}

static tree
prepend_string (const char *text, tree list)
{
  return tree_cons (NULL_TREE, build_string (strlen (text), text), list);
}

static void
store_argument (const char *key, const char *value)
{
  tree strings = prepend_string (key, prepend_string (value, NULL_TREE));
  cgraph_node *function;
  FOR_EACH_DEFINED_FUNCTION (function)
  add_argument (function, strings);
}

/* The inliner removes the node CALLEE once it has copied the body.  */

static void
copy_arguments_to_caller (cgraph_node *callee, void *)
{
  if (!callee->inlined_to || !ir_passes_arguments_to_caller (callee))
    return;
  for (tree attribute = DECL_ATTRIBUTES (callee->decl);
       (attribute = lookup_attribute (IR_ARGUMENT_ATTRIBUTE, attribute));
       attribute = TREE_CHAIN (attribute))
    add_argument (callee->inlined_to, TREE_VALUE (attribute));
}

static void
start_ipa_passes (void *, void *)
{
  if (in_lto_p)
    symtab->add_cgraph_removal_hook (copy_arguments_to_caller, nullptr);
  else if (flag_generate_lto)
    visit_code_arguments (store_argument);
}

void
register_argument_storage (const char *plugin_name)
{
  register_callback (plugin_name, PLUGIN_ALL_IPA_PASSES_START,
                     start_ipa_passes, nullptr);
}
