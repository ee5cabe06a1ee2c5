/* Implements ir/query/alias.h.  */

#include "ir/query/reference.h"

#include "attr-fnspec.h"
#include "cgraph.h"
#include "ipa-modref-tree.h"
#include "ipa-modref.h"

#include "ipa-reference.h"

#include "ir/query/alias.h"
#include "ir/query/value.h"
#include "support/host.h"

static bool is_oracle_valid = true;

void
ir_set_oracle_valid (bool is_valid)
{
  is_oracle_valid = is_valid;
}

ao_ref
build_ao_ref (const ir_ref *ref, bool by_type)
{
  ASSERT (is_oracle_valid);
  ao_ref result;
  if (ref->by_address)
    ao_ref_init_from_ptr_and_size (&result, ref->source,
                                   ref->size < 0 ? nullptr
                                                 : size_int (ref->size / 8));
  else
    ao_ref_init (&result, ref->source);
  if (!by_type)
    result.ref_alias_set = result.base_alias_set = 0;
  return result;
}

static ao_ref
build_variable_ao_ref (tree decl)
{
  ASSERT (is_oracle_valid);
  ao_ref result;
  ao_ref_init (&result, decl);
  result.ref_alias_set = result.base_alias_set = 0;
  return result;
}

bool
ir_stmt_may_read (ir_stmt stmt, ir_decl decl)
{
  if (!gimple_vuse (stmt) || gimple_code (stmt) == GIMPLE_RETURN)
    return false;
  ao_ref ref = build_variable_ao_ref (decl);
  return ref_maybe_used_by_stmt_p (stmt, &ref, false);
}

bool
ir_stmt_may_write (ir_stmt stmt, ir_decl decl)
{
  if (!gimple_vdef (stmt) || gimple_clobber_p (stmt))
    return false;
  ao_ref ref = build_variable_ao_ref (decl);
  return stmt_may_clobber_ref_p_1 (stmt, &ref, false);
}

bool
ir_may_overlap (const ir_ref *a, const ir_ref *b)
{
  ao_ref first = build_ao_ref (a, false);
  ao_ref second = build_ao_ref (b, false);
  return refs_may_alias_p_1 (&first, &second, false);
}

/* An address: BASE + INDEX * STEP + INDEX2 + OFFSET, plus BITS.  */

struct address_parts
{
  enum
  {
    BASE,
    INDEX,
    STEP,
    INDEX2,
    OFFSET,
    COUNT
  };
  tree terms[COUNT] = {};
  poly_int64 bits = 0;

  explicit address_parts (const ir_ref *ref)
  {
    if (ref->by_address)
      add_pointer (ref->source);
    else
      add_object (ref->source);
  }

  void
  add_object (tree object)
  {
    poly_int64 size, position;
    tree offset;
    machine_mode mode;
    int is_unsigned, is_reversed, is_volatile = 0;
    tree base = terms[BASE]
        = get_inner_reference (object, &size, &position, &offset, &mode,
                               &is_unsigned, &is_reversed, &is_volatile);
    bits += position;
    terms[OFFSET] = offset ? offset : terms[OFFSET];
    if (TREE_CODE (base) == TARGET_MEM_REF)
      {
        terms[INDEX] = TMR_INDEX (base);
        terms[STEP] = TMR_STEP (base);
        terms[INDEX2] = TMR_INDEX2 (base);
      }
    else if (TREE_CODE (base) != MEM_REF)
      return;
    bits += (mem_ref_offset (base) * BITS_PER_UNIT).force_shwi ();
    add_pointer (TREE_OPERAND (base, 0));
  }

  void
  add_pointer (tree pointer)
  {
    terms[BASE] = pointer;
    gimple *definition = ir_get_definition (pointer);
    if (TREE_CODE (pointer) == ADDR_EXPR)
      add_object (TREE_OPERAND (pointer, 0));
    else if (definition && gimple_assign_single_p (definition)
             && TREE_CODE (gimple_assign_rhs1 (definition)) == ADDR_EXPR
             && !terms[OFFSET] && depth++ < 2)
      add_pointer (gimple_assign_rhs1 (definition));
    else if (definition && is_gimple_assign (definition)
             && gimple_assign_rhs_code (definition) == POINTER_PLUS_EXPR
             && TREE_CODE (gimple_assign_rhs2 (definition)) == INTEGER_CST)
      {
        bits += TREE_INT_CST_LOW (gimple_assign_rhs2 (definition))
                * BITS_PER_UNIT;
        terms[BASE] = gimple_assign_rhs1 (definition);
      }
  }

  int depth = 0;
};

bool
ir_get_distance (const ir_ref *a, const ir_ref *b, int64_t *distance)
{
  address_parts first (a), second (b);
  return std::ranges::equal (
             first.terms, second.terms, [] (tree x, tree y)
               { return x == y || (x && y && operand_equal_p (x, y)); })
         && (second.bits - first.bits).is_constant (distance)
         && *distance > -IR_UNBOUNDED_OFFSET
         && *distance < IR_UNBOUNDED_OFFSET;
}

bool
ir_may_write_memory (ir_stmt stmt)
{
  return gimple_vdef (stmt);
}

bool
ir_is_opaque_overwrite (ir_stmt stmt, ir_stmt store)
{
  gcall *call = as_a<gcall *> (stmt);
  tree callee = gimple_call_fndecl (call);
  return !gimple_call_internal_p (call)
         && !(callee && fndecl_built_in_p (callee))
         && !gimple_call_fnspec (call).known_p ()
         && !get_modref_function_summary (call, nullptr)
         && stmt_may_clobber_ref_p (call, gimple_assign_lhs (store));
}

bool
ir_may_read_store (ir_stmt stmt, ir_stmt store)
{
  return gimple_vuse (stmt) && gimple_code (stmt) != GIMPLE_RETURN
         && ref_maybe_used_by_stmt_p (stmt, gimple_assign_lhs (store), false);
}

bool
ir_may_store_globally (ir_stmt stmt)
{
  if (!gimple_vdef (stmt) || gimple_clobber_p (stmt))
    return false;
  if (gimple_store_p (stmt))
    return ref_may_alias_global_p (gimple_get_lhs (stmt), true);
  if (gimple_call_builtin_p (stmt, BUILT_IN_NORMAL))
    return !gimple_call_builtin_p (stmt, BUILT_IN_FREE);
  gcall *call = dyn_cast<gcall *> (stmt);
  modref_summary *summary
      = call ? get_modref_function_summary (call, nullptr) : nullptr;
  return summary && summary->try_dse;
}

bool
ir_must_overwrite_store (ir_stmt stmt, ir_stmt store)
{
  return stmt_kills_ref_p (stmt, gimple_assign_lhs (store));
}

bool
ir_may_access_local (ir_stmt call, ir_decl local)
{
  return ref_maybe_used_by_stmt_p (call, local, false)
         || stmt_may_clobber_ref_p (call, local, false);
}

bool
ir_may_retype (ir_stmt store, ir_stmt load)
{
  tree written = gimple_assign_lhs (store), read = gimple_assign_rhs1 (load);
  return refs_may_alias_p (written, read, false)
         && !refs_may_alias_p (written, read, true);
}

bool
ir_reads_tracked_static (ir_stmt load)
{
  tree base = get_base_address (gimple_assign_rhs1 (load));
  if (!VAR_P (base) || !is_global_var (base) || TREE_READONLY (base))
    return false;
  /* GCC goes on tracking it after a transformation has taken its address.  */
  return (!TREE_ADDRESSABLE (base) && (!TREE_PUBLIC (base) || in_lto_p))
         || (symtab_node::get (base) && ipa_reference_var_uid (base) != -1);
}

/* A callback of walk_aliased_vdefs.  Unless DEFINITION is a clobber, set
 *IS_WRITTEN and end the walk.  */

static bool
record_write (ao_ref *, tree definition, void *is_written)
{
  bool is_write = !gimple_clobber_p (SSA_NAME_DEF_STMT (definition));
  *static_cast<bool *> (is_written) |= is_write;
  return is_write;
}

bool
ir_reads_uninitialized_local (ir_stmt stmt)
{
  constexpr unsigned MAX_VISITED_STORES = 256;
  ASSERT (is_oracle_valid);
  if (!gimple_assign_load_p (stmt))
    return false;
  ao_ref reference;
  ao_ref_init (&reference, gimple_assign_rhs1 (stmt));
  tree base = ao_ref_base (&reference);
  bool is_written = false;
  return VAR_P (base) && !is_global_var (base)
         && walk_aliased_vdefs (&reference, gimple_vuse (stmt), record_write,
                                &is_written, nullptr, nullptr,
                                MAX_VISITED_STORES)
                >= 0
         && !is_written;
}

bool
ir_has_effects (ir_stmt stmt)
{
  return gimple_vdef (stmt) || is_gimple_call (stmt)
         || gimple_has_side_effects (stmt) || stmt_could_throw_p (cfun, stmt);
}

bool
ir_may_write_ref (ir_stmt stmt, const ir_ref *ref)
{
  ao_ref reference = build_ao_ref (ref, false);
  return stmt_may_clobber_ref_p_1 (stmt, &reference, false);
}

bool
ir_is_volatile (ir_stmt stmt)
{
  gasm *assembly = dyn_cast<gasm *> (stmt);
  return gimple_has_volatile_ops (stmt)
         || (assembly && gimple_asm_volatile_p (assembly));
}

ir_value
ir_get_memory_before (ir_stmt stmt)
{
  return gimple_vuse (stmt);
}

ir_value
ir_get_memory_after (ir_stmt stmt)
{
  return gimple_vdef (stmt) ? gimple_vdef (stmt) : gimple_vuse (stmt);
}
