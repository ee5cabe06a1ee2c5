/* The attributes sroagsa_registers and no_sroagsa, and the internal ones.  */

#include "attributes.h"

#include "attribs.h"
#include "cgraph.h"
#include "plugin.h"

#include "ir/query/calls.h"

static const char exempt_attribute[] = "no_sroagsa";

static tree
check_attribute (bool is_valid, tree name, const char *expected, bool *dropped)
{
  if (!is_valid)
    {
      warning (OPT_Wattributes, "%qE attribute applies only to %s", name,
               expected);
      *dropped = true;
    }
  return NULL_TREE;
}

static tree
handle_registers_attribute (tree *node, tree name, tree, int, bool *dropped)
{
  return check_attribute (TREE_CODE (*node) == PARM_DECL
                              || (VAR_P (*node) && !is_global_var (*node)),
                          name, "automatic variables and parameters", dropped);
}

static tree
handle_exempt_attribute (tree *node, tree name, tree, int, bool *dropped)
{
  return check_attribute (TREE_CODE (*node) == FUNCTION_DECL, name,
                          "functions", dropped);
}

static void
define_attributes (void *, void *)
{
  static const attribute_spec specs[] = {
    { "sroagsa_registers", 0, 0, true, false, false, false,
      handle_registers_attribute, nullptr },
    { exempt_attribute, 0, 0, true, false, false, false,
      handle_exempt_attribute, nullptr },
  };
  for (const attribute_spec &spec : specs)
    register_attribute (&spec);
}

bool
has_attribute (tree function, const char *name)
{
  return lookup_attribute (name, DECL_ATTRIBUTES (function));
}

void
add_attribute (tree function, const char *name)
{
  if (!has_attribute (function, name))
    DECL_ATTRIBUTES (function) = tree_cons (get_identifier (name), NULL_TREE,
                                            DECL_ATTRIBUTES (function));
}

bool
is_exempt (tree function)
{
  return has_attribute (function, exempt_attribute);
}

/* Both inliners remove the callee's node once they have copied its body.
   Scope blocks would tell the same, but which survive depends on -g.  */
static void
copy_attributes_to_caller (cgraph_node *node, void *)
{
  for (const char *name :
       { exempt_attribute, mark_attributes[IR_MARK_TRANSFORMED],
         mark_attributes[IR_MARK_OMITS_ALLOCATION] })
    /* In an unreachable function, INLINED_TO may have been freed already.  */
    if (cfun && node->inlined_to
        && node->inlined_to == cgraph_node::get (cfun->decl)
        && has_attribute (node->decl, name))
      add_attribute (cfun->decl, name);
}

/* Not earlier: reading a precompiled header replaces the symbol table.  */
static void
register_inlining_hook (void *, void *)
{
  symtab->add_cgraph_removal_hook (copy_attributes_to_caller, nullptr);
}

void
register_attributes (const char *plugin_name)
{
  register_callback (plugin_name, PLUGIN_ATTRIBUTES, define_attributes,
                     nullptr);
  register_callback (plugin_name, PLUGIN_ALL_IPA_PASSES_START,
                     register_inlining_hook, nullptr);
}
