/* Implements flow-terms.h, and the queries about terms in ir/query/flow.h.  */

#include "ir/query/flow-terms.h"

#include "cgraph.h"
#include "tree-dfa.h"

#include "ir/query/reference.h"
#include "ir/query/variable.h"

static constexpr int64_t max_offset = IR_UNBOUNDED_OFFSET / BITS_PER_UNIT;

bool
get_small_offset (tree constant, int64_t *offset)
{
  if (TREE_CODE (constant) != INTEGER_CST
      || !wi::fits_shwi_p (wi::to_wide (constant)))
    return false;
  *offset = wi::to_wide (constant).to_shwi ();
  return IN_RANGE (*offset, -max_offset, max_offset);
}

/* Return the address of BASE, a declaration, constant or dereference.  */

static ir_term
describe_base_address (tree base)
{
  ir_term term = {};
  if (TREE_CODE (base) == MEM_REF || TREE_CODE (base) == TARGET_MEM_REF)
    {
      int64_t offset = 0;
      term = describe_term (TREE_OPERAND (base, 0));
      if (TREE_CODE (base) == MEM_REF
          && get_small_offset (TREE_OPERAND (base, 1), &offset))
        term.offset += offset;
      else
        term.is_inexact = true;
    }
  else if (TREE_CODE (base) == FUNCTION_DECL)
    {
      cgraph_node *node = cgraph_node::get (base);
      if (node && node->definition && !node->weakref)
        {
          term.base = IR_BASE_FUNCTION;
          term.function = node;
        }
    }
  else if (VAR_P (base) && DECL_VIRTUAL_P (base) && DECL_INITIAL (base))
    {
      term.base = IR_BASE_VTABLE;
      term.vtable = base;
    }
  else if (DECL_P (base) && ir_is_local (base) && !TREE_THIS_VOLATILE (base)
           && !DECL_NONLOCAL (base) && !DECL_HAS_VALUE_EXPR_P (base)
           && !(VAR_P (base) && DECL_HARD_REGISTER (base)))
    {
      term.base = IR_BASE_LOCAL;
      term.local = base;
    }
  return term;
}

static int64_t
get_base_type_size (tree reference)
{
  reference = *innermost_object (&reference);
  if (TREE_CODE (reference) != MEM_REF)
    return 0;
  tree alias_type = TREE_TYPE (TREE_TYPE (TREE_OPERAND (reference, 1)));
  return MAX (int_size_in_bytes (alias_type),
              int_size_in_bytes (TREE_TYPE (reference)));
}

static ir_term
describe_memory (tree reference)
{
  poly_int64 offset, size, max_size;
  bool is_reversed;
  tree base = get_ref_base_and_extent (reference, &offset, &size, &max_size,
                                       &is_reversed);
  ir_term term = describe_base_address (base);
  term.is_memory = true;
  term.base_type_size = get_base_type_size (reference);
  term.size = -1;
  int64_t begin, extent;
  if (term.is_inexact || !offset.is_constant (&begin)
      || !max_size.is_constant (&extent)
      || !IN_RANGE (begin, -max_offset, max_offset)
      || !IN_RANGE (extent, 0, max_offset))
    {
      term.is_inexact = true;
      return term;
    }
  term.offset += begin >> LOG2_BITS_PER_UNIT;
  term.size = CEIL ((begin & (BITS_PER_UNIT - 1)) + extent, BITS_PER_UNIT);
  term.is_inexact = maybe_ne (size, max_size) || is_reversed
                    || (begin | extent) % BITS_PER_UNIT != 0;
  return term;
}

ir_term
describe_address (tree reference)
{
  poly_int64 offset;
  tree base = get_addr_base_and_unit_offset (reference, &offset);
  bool is_exact = base && offset.is_constant ()
                  && IN_RANGE (offset.coeffs[0], -max_offset, max_offset);
  ir_term term
      = is_exact ? describe_base_address (base) : describe_memory (reference);
  term.offset += is_exact ? offset.coeffs[0] : 0;
  term.is_inexact |= !is_exact;
  term.is_memory = false;
  term.base_type_size = get_base_type_size (reference);
  return term;
}

ir_term
describe_term (tree operand)
{
  ir_term term = {};
  if (TREE_CODE (operand) == WITH_SIZE_EXPR)
    operand = TREE_OPERAND (operand, 0);
  if (TREE_CODE (operand) == SSA_NAME)
    {
      term.base = IR_BASE_NAME;
      term.name = operand;
      term.name_index = SSA_NAME_VERSION (operand);
    }
  else if (TREE_CODE (operand) == INTEGER_CST)
    {
      if (tree_fits_uhwi_p (operand) && tree_to_uhwi (operand) <= INT32_MAX)
        {
          term.base = IR_BASE_ZERO;
          term.is_integer = true;
          term.offset = tree_to_uhwi (operand);
        }
    }
  else if (TREE_CODE (operand) == ADDR_EXPR)
    return describe_address (TREE_OPERAND (operand, 0));
  else if (is_memory_operand (operand))
    return describe_memory (operand);
  return term;
}

void
add_operand (term_list &operands, tree operand)
{
  operands.safe_push (describe_term (operand));
}

void
add_integer_operand (term_list &operands, int64_t value)
{
  ir_term term = {};
  term.base = IR_BASE_ZERO;
  term.is_integer = true;
  term.offset = value;
  operands.safe_push (term);
}

void
add_bytes_operand (term_list &operands, tree pointer, tree length)
{
  ir_term term = describe_term (pointer);
  term.is_memory = true;
  if (term.is_inexact || !length || !get_small_offset (length, &term.size)
      || term.size < 0)
    {
      term.size = -1;
      term.is_inexact = true;
    }
  operands.safe_push (term);
}

void
add_all_operands (term_list &operands, gimple *stmt, unsigned first)
{
  for (unsigned i = first; i < gimple_num_ops (stmt); i++)
    walk_tree (
        gimple_op_ptr (stmt, i),
        [] (tree *operand, int *descend, void *list) -> tree
          {
            *descend = TREE_CODE (*operand) != SSA_NAME
                       && TREE_CODE (*operand) != ADDR_EXPR
                       && !is_memory_operand (*operand);
            if (!*descend)
              add_operand (*static_cast<term_list *> (list), *operand);
            return NULL_TREE;
          },
        &operands, nullptr);
}

/* Return the term of a parameter or result DECL on entry.  */

static ir_term
describe_entry_term (tree decl)
{
  if (!is_gimple_reg (decl))
    return describe_memory (decl);
  tree name = ssa_default_def (cfun, decl);
  return name ? describe_term (name) : ir_term{};
}

unsigned
ir_get_parameter_terms (ir_term *terms, unsigned capacity)
{
  unsigned count = 0;
  for (tree parameter = DECL_ARGUMENTS (cfun->decl); parameter;
       parameter = DECL_CHAIN (parameter), count++)
    if (count < capacity)
      terms[count] = describe_entry_term (parameter);
  return count;
}

ir_term
ir_get_result_term (void)
{
  tree result = DECL_RESULT (cfun->decl);
  if (VOID_TYPE_P (TREE_TYPE (result))
      || (is_gimple_reg (result) && !DECL_BY_REFERENCE (result)))
    return {};
  return describe_entry_term (result);
}

bool
ir_is_default_definition (ir_value name)
{
  return SSA_NAME_IS_DEFAULT_DEF (name);
}

int64_t
ir_get_pointer_size (void)
{
  return POINTER_SIZE_UNITS;
}

int64_t
ir_get_local_alignment (ir_decl local)
{
  return DECL_ALIGN_UNIT (local);
}

bool
ir_is_address_taken (ir_decl local)
{
  return TREE_ADDRESSABLE (local);
}
