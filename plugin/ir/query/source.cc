/* Implements ir/query/source.h.  */

#include "gcc-headers.h"

#include "ir/query/branch.h"
#include "ir/query/source.h"

static ir_inlined_call
find_inlined_call (tree scope)
{
  for (; scope && TREE_CODE (scope) == BLOCK;
       scope = BLOCK_SUPERCONTEXT (scope))
    if (inlined_function_outer_scope_p (scope) && block_ultimate_origin (scope)
        && TREE_CODE (block_ultimate_origin (scope)) == FUNCTION_DECL)
      return reinterpret_cast<ir_inlined_call> (scope);
  return nullptr;
}

static ir_source_location
expand_source_location (location_t location, tree scope)
{
  if (LOCATION_LOCUS (location) <= BUILTINS_LOCATION)
    return { nullptr, 0, 0, find_inlined_call (scope) };
  expanded_location expanded = expand_location (location);
  return { expanded.file, expanded.line, expanded.column,
           find_inlined_call (scope) };
}

ir_source_location
ir_get_stmt_location (ir_stmt stmt)
{
  return expand_source_location (gimple_location (stmt), gimple_block (stmt));
}

ir_source_location
ir_get_symbol_location (ir_decl symbol)
{
  return expand_source_location (
      DECL_P (symbol) ? DECL_SOURCE_LOCATION (symbol) : UNKNOWN_LOCATION,
      NULL_TREE);
}

ir_source_location
ir_get_call_location (ir_inlined_call call)
{
  tree scope = reinterpret_cast<tree> (call);
  return expand_source_location (BLOCK_SOURCE_LOCATION (scope),
                                 BLOCK_SUPERCONTEXT (scope));
}

ir_decl
ir_get_inlined_function (ir_inlined_call call)
{
  return block_ultimate_origin (reinterpret_cast<tree> (call));
}

ir_decl
ir_get_current_function (void)
{
  return cfun->decl;
}

bool
ir_is_in_main_file (ir_decl symbol)
{
  const line_map_ordinary *map = nullptr;
  linemap_resolve_location (line_table, DECL_SOURCE_LOCATION (symbol),
                            LRK_MACRO_EXPANSION_POINT, &map);
  return map && MAIN_FILE_P (map);
}

char *
ir_get_symbol_text (ir_decl symbol)
{
  return TREE_CODE (symbol) == FUNCTION_DECL ? xstrdup (fndecl_name (symbol))
                                             : ir_get_value_text (symbol);
}

const char *
ir_get_assembler_name (ir_decl symbol)
{
  if (!VAR_OR_FUNCTION_DECL_P (symbol) || !is_global_var (symbol))
    return nullptr;
  /* Naming a symbol of block scope would renumber the others.  */
  if (!DECL_ASSEMBLER_NAME_SET_P (symbol) && !TREE_PUBLIC (symbol)
      && decl_function_context (symbol))
    return nullptr;
  return targetm.strip_name_encoding (
      IDENTIFIER_POINTER (DECL_ASSEMBLER_NAME (symbol)));
}
