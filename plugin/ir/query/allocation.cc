/* Implements ir/query/allocation.h.  */

#include "gcc-headers.h"

#include "attribs.h"
#include "opts.h"

#include "gimple-range.h"
#include "pointer-query.h"

#include "ir/query/allocation.h"
#include "ir/query/reference.h"

/* Whether CALL was written in the allocator of std::generator's frames.  The
   standard specifies that in terms of std::allocator, whose calls of operator
   new may be omitted; libstdc++ calls the operator directly.  */

static bool
is_in_generator_allocator (gcall *call)
{
  tree scope = gimple_block (call);
  while (scope && TREE_CODE (scope) == BLOCK
         && !inlined_function_outer_scope_p (scope))
    scope = BLOCK_SUPERCONTEXT (scope);
  if (scope && TREE_CODE (scope) == BLOCK)
    scope = block_ultimate_origin (scope);
  if (!scope || TREE_CODE (scope) != FUNCTION_DECL
      || !DECL_ASSEMBLER_NAME_SET_P (scope))
    return false;
  const char *name = IDENTIFIER_POINTER (DECL_ASSEMBLER_NAME_RAW (scope));
  return startswith (name, "_ZNSt5__gen14_Promise_allocIvE")
         || startswith (name, "_ZZNSt5__gen14_Promise_allocIvE");
}

static bool
is_cxx_operator (gimple *call)
{
  return !fndecl_built_in_p (gimple_call_fndecl (call), BUILT_IN_NORMAL);
}

ir_allocator_role
ir_get_allocator_role (ir_stmt stmt)
{
  gcall *call = as_a<gcall *> (stmt);
  tree callee = gimple_call_fndecl (call);
  /* A replacement of an allocator may be known not to return.  */
  if (!callee || gimple_call_noreturn_p (call))
    return IR_ROLE_NONE;
  if (DECL_IS_REPLACEABLE_OPERATOR (callee) && gimple_call_num_args (call) > 0
      && (gimple_call_from_new_or_delete (call)
          || is_in_generator_allocator (call)))
    return DECL_IS_OPERATOR_NEW_P (callee)      ? IR_ROLE_ALLOCATE
           : DECL_IS_OPERATOR_DELETE_P (callee) ? IR_ROLE_RELEASE
                                                : IR_ROLE_NONE;
  if (!fndecl_built_in_p (callee, BUILT_IN_MALLOC, BUILT_IN_CALLOC,
                          BUILT_IN_REALLOC, BUILT_IN_STRDUP, BUILT_IN_STRNDUP,
                          BUILT_IN_FREE)
      || !gimple_call_builtin_p (call, BUILT_IN_NORMAL))
    return IR_ROLE_NONE;
  /* Statements that use its result are inserted after it.  */
  if (fndecl_built_in_p (callee, BUILT_IN_REALLOC)
      && (!gimple_call_lhs (call)
          || TREE_CODE (gimple_call_lhs (call)) != SSA_NAME
          || !gimple_call_nothrow_p (call)))
    return IR_ROLE_NONE;
  return fndecl_built_in_p (callee, BUILT_IN_FREE) ? IR_ROLE_RELEASE
                                                   : IR_ROLE_ALLOCATE;
}

bool
ir_is_removable_allocation (ir_stmt stmt)
{
  return gimple_call_builtin_p (stmt, BUILT_IN_ALIGNED_ALLOC)
         || ir_get_allocator_role (stmt) == IR_ROLE_ALLOCATE;
}

ir_allocation
ir_describe_allocation (ir_stmt stmt)
{
  gcall *call = as_a<gcall *> (stmt);
  bool is_new = is_cxx_operator (call);
  ir_allocation allocation = {};
  allocation.result = gimple_call_lhs (call);
  allocation.size = gimple_call_arg (call, 0);
  allocation.may_return_null = !gimple_call_nonnull_result_p (call);
  allocation.is_removal_enabled
      = is_new ? flag_allocation_dce : flag_malloc_dce;
  /* The C library may align more than GCC assumes, and programs rely on it. */
  allocation.alignment = MAX (MAX (MALLOC_ABI_ALIGNMENT / BITS_PER_UNIT, 16),
                              is_new ? aligned_new_threshold : 0);
  tree callee = gimple_call_fndecl (call);
  tree second = gimple_call_num_args (call) > 1 ? gimple_call_arg (call, 1)
                                                : NULL_TREE;
  if (fndecl_built_in_p (callee, BUILT_IN_STRDUP, BUILT_IN_STRNDUP))
    allocation.string = std::exchange (allocation.size, second);
  else if (fndecl_built_in_p (callee, BUILT_IN_REALLOC))
    allocation.old_block = std::exchange (allocation.size, second);
  else if (!is_new)
    allocation.count = second;
  else if (second && !POINTER_TYPE_P (TREE_TYPE (second)))
    allocation.alignment
        = tree_fits_shwi_p (second) && integer_pow2p (second)
              ? MAX (tree_to_shwi (second), allocation.alignment)
              : 0;
  return allocation;
}

ir_virtual_call_kind
ir_get_virtual_call_kind (ir_stmt stmt)
{
  gcall *call = as_a<gcall *> (stmt);
  if (TREE_CODE (gimple_call_fn (call)) != OBJ_TYPE_REF)
    return IR_NOT_VIRTUAL;
  return gimple_call_num_args (call) == 1 && !gimple_call_lhs (call)
             ? IR_VIRTUAL_DESTRUCTOR
             : IR_VIRTUAL_METHOD;
}

bool
ir_is_matching_release (ir_stmt allocation, ir_stmt release)
{
  bool is_new = is_cxx_operator (allocation);
  if (is_new != is_cxx_operator (release))
    return false;
  return !is_new
         || valid_new_delete_pair_p (
             DECL_ASSEMBLER_NAME (gimple_call_fndecl (allocation)),
             DECL_ASSEMBLER_NAME (gimple_call_fndecl (release)));
}

static bool
can_protect_stack ()
{
  if (lookup_attribute ("no_stack_protector", DECL_ATTRIBUTES (cfun->decl)))
    return false;
  if (flag_stack_protect > 0)
    return true;
#ifdef TARGET_LIBC_PROVIDES_SSP
  return !OPTION_SET_P (flag_stack_protect) && FRAME_GROWS_DOWNWARD
         && targetm.stack_protect_runtime_enabled_p ();
#else
  return false;
#endif
}

ir_frame_options
ir_get_frame_options (void)
{
  return { flag_sanitize != 0,
           flag_conserve_stack || warn_frame_larger_than_size < INT_MAX
               || warn_stack_usage < INT_MAX,
           !flag_delete_null_pointer_checks
               || cfun->can_throw_non_call_exceptions,
           can_protect_stack (), param_ssp_buffer_size };
}

bool
ir_is_call (ir_stmt stmt)
{
  return is_gimple_call (stmt);
}

bool
ir_is_marked_tail_call (ir_stmt call)
{
  return gimple_call_tail_p (as_a<gcall *> (call))
         || gimple_call_must_tail_p (as_a<gcall *> (call));
}

void
ir_visit_buffer_releases (void (*visit) (void *, ir_stmt), void *data)
{
  basic_block block;
  FOR_EACH_BB_FN (block, cfun)
    for (gimple *stmt = bb_seq (block); stmt; stmt = stmt->next)
      {
        tree callee
            = is_gimple_call (stmt) ? gimple_call_fndecl (stmt) : nullptr;
        access_ref object;
        if (callee && gimple_call_num_args (stmt)
            && fndecl_dealloc_argno (callee) == 0
            && compute_objsize (gimple_call_arg (stmt, 0), stmt, 0, &object)
            && VAR_P (object.ref) && DECL_ARTIFICIAL (object.ref)
            && DECL_NAME (object.ref)
            && id_equal (DECL_NAME (object.ref), "heap_buffer"))
          visit (data, stmt);
      }
}

void
ir_visit_unsuppressed_accesses (void (*visit) (void *, ir_stmt), void *data)
{
  basic_block block;
  FOR_EACH_BB_FN (block, cfun)
    for (gimple *stmt = bb_seq (block); stmt; stmt = stmt->next)
      if (gimple_vuse (stmt) && !RESERVED_LOCATION_P (gimple_location (stmt))
          && warning_suppressed_at (gimple_location (stmt), OPT_Warray_bounds_)
          && !warning_suppressed_p (stmt, OPT_Warray_bounds_))
        visit (data, stmt);
}

void
ir_visit_addressable_locals (void (*visit) (void *, ir_decl), void *data)
{
  for (tree local : cfun->local_decls)
    if (TREE_ADDRESSABLE (local) && auto_var_in_fn_p (local, cfun->decl)
        && !DECL_HAS_VALUE_EXPR_P (local))
      visit (data, local);
}

void
ir_visit_private_locals (void (*visit) (void *, ir_decl), void *data)
{
  for (tree local : cfun->local_decls)
    if (TREE_ADDRESSABLE (local)
        && lookup_attribute (private_address_attribute,
                             DECL_ATTRIBUTES (local)))
      visit (data, local);
}

bool
ir_calls_user_code (ir_stmt stmt)
{
  tree callee = is_gimple_call (stmt) ? gimple_call_fndecl (stmt) : NULL_TREE;
  return is_gimple_call (stmt) && !gimple_call_internal_p (stmt)
         && !(callee && fndecl_built_in_p (callee));
}
