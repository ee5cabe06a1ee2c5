/* Implements ir/query/member.h.  */

#include "ir/query/reference.h"

#include "gimplify.h"

#include "ir/query/member.h"
#include "ir/query/value.h"
#include "ir/query/variable.h"

/* From builtins.h, which needs the headers of MPC.  */
unsigned get_object_alignment (tree reference);

ir_member_info
ir_describe_member (const ir_ref *ref)
{
  ir_member_info info = {};
  tree base = ref->source;
  for (; handled_component_p (base); base = TREE_OPERAND (base, 0))
    if (TREE_CODE (base) == COMPONENT_REF)
      {
        tree field = TREE_OPERAND (base, 1);
        info.is_in_union |= TREE_CODE (DECL_CONTEXT (field)) != RECORD_TYPE;
        if (!info.name && DECL_NAME (field))
          info.name = ir_get_variable_name (field);
      }
  if (!info.name && ref->decl && DECL_NAME (ref->decl))
    info.name = ir_get_variable_name (ref->decl);
  info.alignment = get_object_alignment (ref->source);

  ir_ref container = describe_reference (base);
  info.container
      = { container.offset.min, container.offset.min + MAX (container.size, 0),
          get_object_alignment (base) };
  return info;
}

/* Return REF for the oracle.  A restrict pointer of an inlined function makes
   its promise for one call, which may be one iteration.  */

static ao_ref
get_iteration_independent_reference (const ir_ref *ref, bool uses_types)
{
  ir_ref copy = *ref;
  tree base = *innermost_object (&copy.source);
  if (TREE_CODE (base) == MEM_REF && MR_DEPENDENCE_CLIQUE (base) > 1)
    {
      copy.source = unshare_expr (copy.source);
      base = *innermost_object (&copy.source);
      MR_DEPENDENCE_CLIQUE (base) = MR_DEPENDENCE_BASE (base) = 0;
    }
  return build_ao_ref (&copy, uses_types);
}

bool
ir_may_alias_across_iterations (const ir_ref *a, const ir_ref *b,
                                bool uses_types)
{
  ao_ref first = get_iteration_independent_reference (a, uses_types);
  ao_ref second = get_iteration_independent_reference (b, uses_types);
  return refs_may_alias_p_1 (&first, &second, uses_types);
}

ir_extent
ir_get_permanent_extent (ir_decl decl, ir_value pointer)
{
  if (decl)
    return SSA_VAR_P (decl) && !tree_could_trap_p (decl)
                   && tree_fits_shwi_p (DECL_SIZE (decl))
               ? ir_extent{ 0, tree_to_shwi (DECL_SIZE (decl)),
                            DECL_ALIGN (decl) }
               : ir_extent{};
  tree result = DECL_RESULT (cfun->decl);
  if (!SSA_NAME_IS_DEFAULT_DEF (pointer) || SSA_NAME_VAR (pointer) != result
      || !DECL_BY_REFERENCE (result))
    return {};
  tree type = TREE_TYPE (TREE_TYPE (result));
  return { 0, MAX (int_size_in_bytes (type), 0) * BITS_PER_UNIT,
           TYPE_ALIGN (type) };
}

bool
ir_is_cursor_store (ir_stmt stmt)
{
  if (!gimple_vdef (stmt) || !gimple_assign_single_p (stmt)
      || gimple_clobber_p (stmt))
    return false;
  tree destination = gimple_assign_lhs (stmt);
  if (TREE_CODE (destination) != MEM_REF)
    return false;
  gimple *definition = ir_get_definition (TREE_OPERAND (destination, 0));
  if (definition && is_gimple_assign (definition)
      && gimple_assign_rhs_code (definition) == POINTER_PLUS_EXPR)
    definition = ir_get_definition (gimple_assign_rhs1 (definition));
  return definition && gimple_assign_load_p (definition)
         && get_alias_set (destination) == 0
         && int_size_in_bytes (TREE_TYPE (destination)) <= UNITS_PER_WORD;
}

unsigned
ir_count_cursor_stores (void)
{
  unsigned count = 0;
  basic_block block;
  FOR_EACH_BB_FN (block, cfun)
    for (gimple *stmt = bb_seq (block); stmt; stmt = stmt->next)
      count += ir_is_cursor_store (stmt);
  return count;
}
