/* Implements ir/query/instruction.h.  */

#include "gcc-headers.h"

#include "except.h"
#include "internal-fn.h"
#include "tree-dfa.h"

#include "ir/query/branch.h"
#include "ir/query/instruction.h"

static gimple *
skip_to_instruction (gimple *stmt)
{
  while (stmt
         && (is_gimple_debug (stmt) || gimple_code (stmt) == GIMPLE_LABEL
             || gimple_code (stmt) == GIMPLE_PREDICT || gimple_nop_p (stmt)))
    stmt = stmt->next;
  return stmt;
}

ir_stmt
ir_get_first_instruction (ir_block block)
{
  return skip_to_instruction (bb_seq (block));
}

ir_stmt
ir_get_next_instruction (ir_stmt stmt)
{
  return skip_to_instruction (stmt->next);
}

ir_value
ir_get_memory_input (ir_stmt stmt)
{
  return gimple_vuse (stmt);
}

/* Whether EXPRESSION reads a part of a register or of a constant.  */

static bool
is_register_component (tree expression)
{
  return handled_component_p (expression)
         && TREE_CODE (expression) != ARRAY_REF
         && is_gimple_val (TREE_OPERAND (expression, 0))
         && is_gimple_reg_type (TREE_TYPE (TREE_OPERAND (expression, 0)));
}

/* Set the kind and opcode of INSTRUCTION, and append to OPERANDS, for the
   assignment STMT.  */

static void
describe_assignment (gimple *stmt, ir_instruction &instruction,
                     vec<tree> &operands)
{
  tree source = gimple_assign_rhs1 (stmt);
  instruction.kind = IR_INSTRUCTION_OPERATION;
  instruction.opcode = get_tree_code_name (gimple_assign_rhs_code (stmt));
  if (!gimple_assign_single_p (stmt))
    for (unsigned i = 1; i < gimple_num_ops (stmt); i++)
      operands.safe_push (gimple_op (stmt, i));
  else if (gimple_clobber_p (stmt))
    instruction.kind = IR_INSTRUCTION_CLOBBER;
  else if (TREE_CODE (source) == CONSTRUCTOR)
    for (unsigned i = 0; i < CONSTRUCTOR_NELTS (source); i++)
      operands.safe_push (CONSTRUCTOR_ELT (source, i)->value);
  else if (is_register_component (source))
    for (int i = 0;
         i < TREE_OPERAND_LENGTH (source) && TREE_OPERAND (source, i); i++)
      operands.safe_push (TREE_OPERAND (source, i));
  else
    {
      instruction.kind = IR_INSTRUCTION_COPY;
      operands.safe_push (TREE_CODE (source) == OBJ_TYPE_REF
                              ? OBJ_TYPE_REF_EXPR (source)
                              : source);
    }
}

ir_instruction
ir_describe_instruction (ir_stmt stmt)
{
  static vec<tree> results, operands;
  results.truncate (0);
  operands.truncate (0);
  ir_instruction instruction = {};
  instruction.kind = IR_INSTRUCTION_OTHER;
  instruction.opcode = gimple_code_name[gimple_code (stmt)];
  if (tree result = gimple_get_lhs (stmt))
    results.safe_push (result);

  if (is_gimple_assign (stmt))
    describe_assignment (stmt, instruction, operands);
  else if (is_gimple_call (stmt))
    {
      instruction.kind = IR_INSTRUCTION_CALL;
      tree callee = gimple_call_fn (stmt);
      if (!callee)
        instruction.internal_name
            = internal_fn_name (gimple_call_internal_fn (stmt));
      else
        instruction.callee = TREE_CODE (callee) == OBJ_TYPE_REF
                                 ? OBJ_TYPE_REF_EXPR (callee)
                                 : callee;
      for (unsigned i = 0; i < gimple_call_num_args (stmt); i++)
        operands.safe_push (gimple_call_arg (stmt, i));
    }
  else if (gimple_code (stmt) == GIMPLE_COND)
    {
      instruction.kind = IR_INSTRUCTION_BRANCH;
      instruction.opcode = get_tree_code_name (gimple_cond_code (stmt));
      operands.safe_push (gimple_cond_lhs (stmt));
      operands.safe_push (gimple_cond_rhs (stmt));
    }
  else if (gswitch *switch_stmt = dyn_cast<gswitch *> (stmt))
    {
      instruction.kind = IR_INSTRUCTION_SWITCH;
      operands.safe_push (gimple_switch_index (switch_stmt));
    }
  else if (greturn *return_stmt = dyn_cast<greturn *> (stmt))
    {
      instruction.kind = IR_INSTRUCTION_RETURN;
      if (gimple_return_retval (return_stmt))
        operands.safe_push (gimple_return_retval (return_stmt));
    }
  else if (gasm *asm_stmt = dyn_cast<gasm *> (stmt))
    {
      instruction.kind = IR_INSTRUCTION_ASM;
      instruction.is_volatile = gimple_asm_volatile_p (asm_stmt);
      for (unsigned i = 0; i < gimple_asm_noutputs (asm_stmt); i++)
        results.safe_push (TREE_VALUE (gimple_asm_output_op (asm_stmt, i)));
      for (unsigned i = 0; i < gimple_asm_ninputs (asm_stmt); i++)
        operands.safe_push (TREE_VALUE (gimple_asm_input_op (asm_stmt, i)));
    }
  else if (gimple_code (stmt) == GIMPLE_GOTO)
    operands.safe_push (gimple_goto_dest (stmt));

  instruction.result_count = results.length ();
  instruction.results = results.address ();
  instruction.operand_count = operands.length ();
  instruction.operands = operands.address ();
  instruction.memory_input = gimple_vuse (stmt);
  instruction.memory_output = gimple_vdef (stmt);
  instruction.is_volatile
      |= gimple_has_volatile_ops (stmt) && !gimple_clobber_p (stmt);
  return instruction;
}

ir_operand_kind
ir_get_operand_kind (ir_value operand)
{
  switch (TREE_CODE (operand))
    {
    case SSA_NAME:
      return IR_OPERAND_KIND_NAME;
    case INTEGER_CST:
      return IR_OPERAND_KIND_INTEGER;
    case REAL_CST:
    case COMPLEX_CST:
    case VECTOR_CST:
      return IR_OPERAND_KIND_CONSTANT;
    case ADDR_EXPR:
      return IR_OPERAND_KIND_ADDRESS;
    case STRING_CST:
      return IR_OPERAND_KIND_MEMORY;
    default:
      return DECL_P (operand) || REFERENCE_CLASS_P (operand)
                 ? IR_OPERAND_KIND_MEMORY
                 : IR_OPERAND_KIND_OTHER;
    }
}

char *
ir_get_decimal_text (ir_value operand)
{
  /* A decimal digit holds more than 3 bits.  */
  char *text = XNEWVEC (char, TYPE_PRECISION (TREE_TYPE (operand)) / 3
                                  + WIDE_INT_PRINT_BUFFER_SIZE);
  print_dec (wi::to_wide (operand), text, TYPE_SIGN (TREE_TYPE (operand)));
  return text;
}

size_t
ir_encode_constant (ir_value constant, unsigned char *bytes, size_t capacity)
{
  HOST_WIDE_INT size = int_size_in_bytes (TREE_TYPE (constant));
  return size > 0 && (size_t)size <= capacity
                 && native_encode_initializer (constant, bytes, size) == size
             ? size
             : 0;
}

namespace
{

/* Accumulates a memory reference, from its base outwards.  */
struct reference_builder
{
  ir_memory_reference reference;
  offset_int bit_offset;
  vec<ir_scaled_index> indices;
  vec<const char *> fields;

  void
  add_scaled (tree index, tree stride)
  {
    if (TREE_CODE (stride) != INTEGER_CST)
      reference.is_exact = false;
    else if (TREE_CODE (index) == INTEGER_CST)
      bit_offset += wi::to_offset (index) * wi::to_offset (stride) * 8;
    else
      indices.safe_push ({ index, wi::to_offset (stride).to_shwi () });
  }

  void
  add_constant (tree count, const offset_int &unit_bits)
  {
    if (count && TREE_CODE (count) == INTEGER_CST)
      bit_offset += wi::to_offset (count) * unit_bits;
    else
      reference.is_exact = false;
  }

  void add_base (tree base);
  void add_component (tree component);
};

void
reference_builder::add_base (tree base)
{
  if (TREE_CODE (base) != MEM_REF && TREE_CODE (base) != TARGET_MEM_REF)
    {
      reference.symbol = base;
      reference.is_exact &= TREE_CODE (base) != SSA_NAME
                            && !(VAR_P (base) && DECL_HARD_REGISTER (base));
      return;
    }
  tree pointer = TREE_OPERAND (base, 0);
  if (TREE_CODE (pointer) == ADDR_EXPR)
    add_component (TREE_OPERAND (pointer, 0));
  else
    reference.pointer = pointer;
  add_constant (TREE_OPERAND (base, 1), 8);
  if (TREE_CODE (base) == TARGET_MEM_REF && TMR_INDEX (base))
    add_scaled (TMR_INDEX (base),
                TMR_STEP (base) ? TMR_STEP (base) : size_one_node);
  if (TREE_CODE (base) == TARGET_MEM_REF && TMR_INDEX2 (base))
    add_scaled (TMR_INDEX2 (base), size_one_node);
}

void
reference_builder::add_component (tree component)
{
  if (!handled_component_p (component))
    return add_base (component);
  add_component (TREE_OPERAND (component, 0));
  switch (TREE_CODE (component))
    {
    case COMPONENT_REF:
      {
        tree field = TREE_OPERAND (component, 1);
        add_constant (DECL_FIELD_OFFSET (field), 8);
        add_constant (DECL_FIELD_BIT_OFFSET (field), 1);
        if (DECL_NAME (field))
          fields.safe_push (IDENTIFIER_POINTER (DECL_NAME (field)));
        break;
      }
    case ARRAY_REF:
    case ARRAY_RANGE_REF:
      {
        tree array_type = TREE_TYPE (TREE_OPERAND (component, 0));
        tree stride = TYPE_SIZE_UNIT (TREE_TYPE (array_type));
        add_scaled (TREE_OPERAND (component, 1), stride);
        if (TREE_CODE (stride) == INTEGER_CST)
          add_constant (array_ref_low_bound (component),
                        wi::to_offset (stride) * -8);
        break;
      }
    case BIT_FIELD_REF:
      add_constant (TREE_OPERAND (component, 2), 1);
      break;
    case IMAGPART_EXPR:
      add_constant (TYPE_SIZE (TREE_TYPE (component)), 1);
      break;
    default:
      break;
    }
}

} // namespace

static int64_t
get_reference_bit_size (tree reference)
{
  tree size = TYPE_SIZE (TREE_TYPE (reference));
  if (TREE_CODE (reference) == COMPONENT_REF)
    size = DECL_SIZE (TREE_OPERAND (reference, 1));
  else if (TREE_CODE (reference) == BIT_FIELD_REF)
    size = TREE_OPERAND (reference, 1);
  return tree_fits_shwi_p (size) ? tree_to_shwi (size) : -1;
}

ir_memory_reference
ir_describe_memory_reference (ir_value operand)
{
  static reference_builder builder;
  if (TREE_CODE (operand) == ADDR_EXPR)
    operand = TREE_OPERAND (operand, 0);
  ir_memory_reference &reference = builder.reference = {};
  reference.is_exact
      = !reverse_storage_order_for_component_p (operand)
        && !(TREE_CODE (operand) == MEM_REF
             && REF_REVERSE_STORAGE_ORDER (operand))
        && ADDR_SPACE_GENERIC_P (TYPE_ADDR_SPACE (TREE_TYPE (operand)));
  builder.bit_offset = 0;
  builder.indices.truncate (0);
  builder.fields.truncate (0);
  builder.add_component (operand);

  reference.offset
      = wi::sext (builder.bit_offset >> 3, TYPE_PRECISION (sizetype))
            .to_shwi ();
  reference.bit_offset = builder.bit_offset.to_uhwi () & 7;
  reference.bit_size = get_reference_bit_size (operand);
  reference.index_count = builder.indices.length ();
  reference.indices = builder.indices.address ();
  reference.field_count = builder.fields.length ();
  reference.fields = builder.fields.address ();
  return reference;
}

static ir_symbol_kind
get_symbol_kind (tree symbol)
{
  switch (TREE_CODE (symbol))
    {
    case VAR_DECL:
      return is_global_var (symbol) ? IR_SYMBOL_GLOBAL : IR_SYMBOL_LOCAL;
    case PARM_DECL:
      return IR_SYMBOL_PARAMETER;
    case RESULT_DECL:
      return IR_SYMBOL_RESULT;
    case FUNCTION_DECL:
      return IR_SYMBOL_FUNCTION;
    case LABEL_DECL:
      return IR_SYMBOL_LABEL;
    default:
      return IR_SYMBOL_LITERAL;
    }
}

ir_symbol
ir_describe_symbol (ir_decl symbol)
{
  ir_symbol description = {};
  description.kind = get_symbol_kind (symbol);
  description.uid = DECL_P (symbol) ? DECL_UID (symbol) : 0;
  description.type = TREE_TYPE (symbol);
  description.is_weak = VAR_OR_FUNCTION_DECL_P (symbol) && DECL_WEAK (symbol)
                        && DECL_EXTERNAL (symbol);
  if (CONSTANT_CLASS_P (symbol))
    description.constant_value = symbol;
  else if (description.kind == IR_SYMBOL_GLOBAL && TREE_READONLY (symbol)
           && !TREE_THIS_VOLATILE (symbol) && !DECL_WEAK (symbol)
           && DECL_INITIAL (symbol) != error_mark_node)
    description.constant_value = DECL_INITIAL (symbol);
  return description;
}

ir_decl
ir_get_first_parameter (void)
{
  return DECL_ARGUMENTS (cfun->decl);
}

ir_decl
ir_get_next_parameter (ir_decl parameter)
{
  return DECL_CHAIN (parameter);
}

ir_value
ir_get_entry_value (ir_decl parameter)
{
  return ssa_default_def (cfun, parameter);
}

bool
ir_is_set_by_caller (ir_value name)
{
  tree variable = SSA_NAME_VAR (name);
  return variable
         && (TREE_CODE (variable) == PARM_DECL
             || (TREE_CODE (variable) == RESULT_DECL
                 && DECL_BY_REFERENCE (variable)));
}

ir_handler
ir_describe_handler (ir_edge edge)
{
  static vec<tree> types;
  geh_dispatch *dispatch
      = safe_dyn_cast<geh_dispatch *> (ir_get_final_stmt (edge->src));
  if (!dispatch)
    return {};
  eh_region region
      = get_eh_region_from_number (gimple_eh_dispatch_region (dispatch));
  if (region->type != ERT_TRY)
    return {};

  types.truncate (0);
  bool catches_all = false;
  for (eh_catch handler = region->u.eh_try.first_catch; handler;
       handler = handler->next_catch)
    if (handler->label && label_to_block (cfun, handler->label) == edge->dest)
      {
        catches_all |= !handler->type_list;
        for (tree item = handler->type_list; item; item = TREE_CHAIN (item))
          if (TYPE_P (TREE_VALUE (item)))
            types.safe_push (TREE_VALUE (item));
      }
  return { catches_all, types.length (), types.address () };
}
