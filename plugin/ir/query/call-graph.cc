/* Implements ir/query/call-graph.h.  */

#include "gcc-headers.h"

#include <calls.h>
#include "cgraph.h"
#include "ipa-utils.h"

#include "ir/query/call-graph.h"

ir_function
ir_get_next_node (ir_function function)
{
  return function ? symtab->next_function (function)
                  : symtab->first_function ();
}

/* Whether NAME, which follows a prefix of std in a mangled name, continues
   with template arguments other than a character type.  The compiled library
   has few such instances, and a program's may call its own functions.  */

static bool
has_program_arguments (const char *name)
{
  name += *name == 't';
  while (ISDIGIT (*name))
    {
      char *end;
      size_t length = strtoul (name, &end, 10);
      name = end + strnlen (end, length);
    }
  return name[0] == 'I' && name[1] != 'c' && name[1] != 'w';
}

static bool
has_cxx_library_name (tree decl)
{
  if (!DECL_ASSEMBLER_NAME_SET_P (decl))
    return false;
  const char *name = IDENTIFIER_POINTER (DECL_ASSEMBLER_NAME_RAW (decl));
  /* In a mangled name, S begins each abbreviation for a part of std.  */
  for (const char *prefix : { "_ZS", "_ZNS", "_ZNKS" })
    if (startswith (name, prefix))
      return DECL_IN_SYSTEM_HEADER (decl)
             && !has_program_arguments (name + strlen (prefix));
  return startswith (name, "__cxa_");
}

static bool
takes_callback (tree decl)
{
  for (tree parameter = TYPE_ARG_TYPES (TREE_TYPE (decl)); parameter;
       parameter = TREE_CHAIN (parameter))
    if (FUNCTION_POINTER_TYPE_P (TREE_VALUE (parameter)))
      return true;
  return false;
}

/* Whether DECL is a C function that a system header declares noexcept, and
   that takes no callback.  In C, glibc gives these the leaf attribute.  */

static bool
is_c_library_leaf (tree decl)
{
  if (!TREE_NOTHROW (decl) || !DECL_IN_SYSTEM_HEADER (decl)
      || !DECL_ASSEMBLER_NAME_SET_P (decl)
      || startswith (IDENTIFIER_POINTER (DECL_ASSEMBLER_NAME_RAW (decl)),
                     "_Z"))
    return false;
  return !takes_callback (decl);
}

ir_node_info
ir_describe_node (ir_function function)
{
  tree decl = function->decl;
  bool is_defined = function->definition || function->in_other_partition;
  bool is_main = DECL_NAME (decl) && MAIN_NAME_P (DECL_NAME (decl))
                 && DECL_FILE_SCOPE_P (decl);
  /* noipa makes a static function interposable, but only for GCC.  */
  bool is_bound = function->definition && !function->in_other_partition
                  && !function->ifunc_resolver
                  && (function->get_availability () > AVAIL_INTERPOSABLE
                      || !TREE_PUBLIC (decl));
  int flags = flags_from_decl_or_type (decl);
  return { .is_entry_point = function->address_taken || DECL_VIRTUAL_P (decl)
                             || function->used_from_other_partition
                             || (function->externally_visible && !is_main),
           .has_hidden_calls = !is_bound || function->indirect_calls,
           .is_runtime
           = (fndecl_built_in_p (decl) && !takes_callback (decl))
             || DECL_IS_REPLACEABLE_OPERATOR (decl)
             || (!is_defined && (flags & ECF_LEAF || is_c_library_leaf (decl)))
             || ((!is_defined || (DECL_EXTERNAL (decl) && !in_lto_p))
                 && has_cxx_library_name (decl)),
           .is_noreturn = (flags & ECF_NORETURN) != 0,
           .may_be_inlined = is_defined && !DECL_UNINLINABLE (decl) };
}

void
ir_visit_callers (ir_function function, ir_edge_visitor *visit)
{
  for (cgraph_edge *call = function->callers; call; call = call->next_caller)
    visit (call->caller, function);
  ipa_ref *reference;
  FOR_EACH_ALIAS (function, reference)
  visit (as_a<cgraph_node *> (reference->referring), function);
}

void
ir_visit_callees (ir_function function, ir_edge_visitor *visit)
{
  for (cgraph_edge *call = function->callees; call; call = call->next_callee)
    visit (function, call->callee);
  /* An unused alias may have lost its target.  */
  ipa_ref *reference;
  if (function->alias && function->iterate_reference (0, reference))
    visit (function, as_a<cgraph_node *> (reference->referred));
}

void
ir_visit_recursive_functions (void (*visit) (ir_function))
{
  auto_vec<cgraph_node *> order;
  order.safe_grow (symtab->cgraph_count);
  ipa_reduced_postorder (order.address (), true, nullptr);
  cgraph_node *node;
  FOR_EACH_DEFINED_FUNCTION (node)
  for (cgraph_edge *call = node->callees; call; call = call->next_callee)
    if (ipa_edge_within_scc (call))
      {
        visit (node->inlined_to ? node->inlined_to : node);
        break;
      }
  ipa_free_postorder_info ();
}

/* Whether CALL resumes std::noop_coroutine (), as the end of a std::generator
   does.  GCC does not resolve it, since that frame is not constant.  */

static bool
resumes_noop_coroutine (gimple *call)
{
  if (gimple_call_fndecl (call) || gimple_call_num_args (call) != 1
      || TREE_CODE (gimple_call_arg (call, 0)) != ADDR_EXPR)
    return false;
  tree frame = TREE_OPERAND (gimple_call_arg (call, 0), 0);
  return VAR_P (frame) && DECL_NAME (frame) && DECL_IN_SYSTEM_HEADER (frame)
         && id_equal (DECL_NAME (frame), "_S_fr");
}

bool
ir_is_ordinary_call (ir_stmt stmt)
{
  return is_gimple_call (stmt) && !gimple_call_internal_p (stmt)
         && (!gimple_call_builtin_p (stmt)
             || takes_callback (gimple_call_fndecl (stmt)))
         && !resumes_noop_coroutine (stmt);
}

ir_function
ir_get_named_callee (ir_stmt call)
{
  tree decl = gimple_call_fndecl (call);
  return decl ? cgraph_node::get (decl) : nullptr;
}
