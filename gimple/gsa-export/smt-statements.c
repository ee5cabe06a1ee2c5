/* Statements and memory accesses in the SMT-LIB export.

   Memory is an array of bytes, and each virtual SSA name is one state of it.
   Two arbitrary addresses, "unreadable" and "unwritable", stand for all
   invalid ones: an access is undefined if it covers one.  */

#include "gsa-export/smt-statements.h"
#include "gsa-export/smt-operators.h"

/* Define load.COUNT and store.COUNT by those for one byte less.  */

static void
write_access_functions (FILE *file, unsigned count, struct ir_data_model model)
{
  unsigned bits = 8 * count, rest_low = model.is_big_endian ? 8 : 0;
  unsigned last_low = model.is_big_endian ? 0 : bits - 8;
  const char *last_address = pool_format (
      "(bvadd a %s)", get_bit_vector_term (count - 1, model.pointer_bits));
  const char *last = pool_format ("(select m %s)", last_address);
  const char *rest = pool_format ("(load.%u m a)", count - 1);
  fprintf (file,
           "(define-fun load.%u ((m Memory) (a Address)) (_ BitVec %u) "
           "(concat %s %s))\n",
           count, bits, model.is_big_endian ? rest : last,
           model.is_big_endian ? last : rest);
  fprintf (file,
           "(define-fun store.%u ((m Memory) (a Address) (v (_ BitVec %u))) "
           "Memory (store (store.%u m a %s) %s %s))\n",
           count, bits, count - 1, extract_bits ("v", rest_low, bits - 8),
           last_address, extract_bits ("v", last_low, 8));
}

void
write_memory_model (FILE *file)
{
  struct ir_data_model model = ir_get_data_model ();
  fprintf (file, "(define-sort Address () (_ BitVec %u))\n",
           model.pointer_bits);
  fputs ("(define-sort Memory () (Array Address (_ BitVec 8)))\n"
         "(declare-const unreadable Address)\n"
         "(declare-const unwritable Address)\n"
         "(define-fun can.read ((a Address) (n Address)) Bool (bvuge (bvsub "
         "unreadable a) n))\n"
         "(define-fun can.write ((a Address) (n Address)) Bool (and (can.read "
         "a n) (bvuge (bvsub unwritable a) n)))\n"
         "(declare-fun float.bits.32 (Float32) (_ BitVec 32))\n"
         "(declare-fun float.bits.64 (Float64) (_ BitVec 64))\n"
         "(define-fun load.1 ((m Memory) (a Address)) (_ BitVec 8) (select m "
         "a))\n"
         "(define-fun store.1 ((m Memory) (a Address) (v (_ BitVec 8))) "
         "Memory (store m a v))\n",
         file);
  for (unsigned count = 2; count <= MAX_ACCESS_BYTES; count++)
    write_access_functions (file, count, model);
}

/* An access to the bytes that contain an operand.  */
struct access
{
  const char *address;
  unsigned byte_count;
  /* The operand's bits, in the integer that those bytes form.  */
  unsigned low_bit, bit_count;
};

/* Store the access to OPERAND in *ACCESS.  Return false if it is
   unsupported.  */

static bool
describe_access (struct smt_writer *writer, ir_value operand,
                 struct access *access)
{
  struct smt_sort sort = get_sort (writer, operand);
  struct ir_memory_reference reference
      = ir_describe_memory_reference (operand);
  int64_t end = reference.bit_offset + reference.bit_size;
  if (reference.bit_size <= 0 || end > 8 * MAX_ACCESS_BYTES
      || (sort.kind != SMT_INTEGER && sort.width != reference.bit_size))
    return false;
  access->byte_count = (end + 7) / 8;
  access->bit_count = reference.bit_size;
  access->low_bit = writer->data_model.is_big_endian
                        ? 8 * access->byte_count - end
                        : reference.bit_offset;
  access->address = get_address_term (writer, &reference);
  return access->address != nullptr;
}

/* Record that ACCESS is undefined unless PREDICATE holds for its bytes.  */

static void
require_valid_access (struct smt_writer *writer, const char *predicate,
                      const struct access *access)
{
  APPEND (writer->undefined_conditions,
          pool_format ("(not (%s %s (_ bv%u %u)))", predicate, access->address,
                       access->byte_count, writer->data_model.pointer_bits));
}

/* Return the value of OPERAND in the state MEMORY, or null.  */

static const char *
get_load_term (struct smt_writer *writer, ir_value operand, ir_value memory)
{
  struct access access;
  if (!memory || !describe_access (writer, operand, &access))
    return nullptr;
  require_valid_access (writer, "can.read", &access);
  const char *bits
      = pool_format ("(load.%u %s %s)", access.byte_count,
                     get_name_symbol (writer, memory), access.address);
  if (access.bit_count < 8 * access.byte_count)
    bits = extract_bits (bits, access.low_bit, access.bit_count);

  struct smt_sort sort = get_sort (writer, operand), stored_sort = sort;
  stored_sort.width = access.bit_count;
  const char *value = resize_term (bits, stored_sort, sort.width);
  /* Not every byte is a valid bool.  */
  if (sort.width == 1 && access.bit_count > 1)
    APPEND (writer->undefined_conditions,
            pool_format ("(distinct %s %s)", bits,
                         resize_term (value, sort, access.bit_count)));
  return convert_from_bits (value, sort);
}

/* Return the state after VALUE is stored to OPERAND in MEMORY, or null.  */

static const char *
get_store_term (struct smt_writer *writer, ir_value operand, const char *value,
                ir_value memory)
{
  struct access access;
  if (!describe_access (writer, operand, &access))
    return nullptr;
  require_valid_access (writer, "can.write", &access);
  const char *state = get_name_symbol (writer, memory);
  struct smt_sort sort = get_sort (writer, operand);
  const char *bits = resize_term (convert_to_bits (writer, value, sort), sort,
                                  access.bit_count);

  unsigned end = access.low_bit + access.bit_count;
  if (access.bit_count < 8 * access.byte_count)
    {
      const char *old = pool_format ("(load.%u %s %s)", access.byte_count,
                                     state, access.address);
      if (access.low_bit)
        bits = pool_format ("(concat %s %s)", bits,
                            extract_bits (old, 0, access.low_bit));
      if (end < 8 * access.byte_count)
        bits = pool_format (
            "(concat %s %s)",
            extract_bits (old, end, 8 * access.byte_count - end), bits);
    }
  return pool_format ("(store.%u %s %s %s)", access.byte_count, state,
                      access.address, bits);
}

static bool
is_in_memory (ir_value operand)
{
  return ir_get_operand_kind (operand) == IR_OPERAND_KIND_MEMORY;
}

/* Return the value that ASSIGNMENT assigns, or null if it is unsupported.  */

static const char *
get_assigned_term (struct smt_writer *writer,
                   const struct ir_instruction *assignment)
{
  struct smt_sort sort = get_sort (writer, assignment->results[0]);
  if (assignment->kind == IR_INSTRUCTION_OPERATION)
    {
      /* Only an empty constructor has no operand.  */
      if (!assignment->operand_count)
        return convert_from_bits (get_bit_vector_term (0, sort.width), sort);
      return is_in_memory (assignment->results[0])
                 ? nullptr
                 : get_operation_term (writer, assignment);
    }
  ir_value source = assignment->operands[0];
  struct smt_sort source_sort = get_sort (writer, source);
  if (source_sort.width != sort.width || source_sort.kind != sort.kind)
    return nullptr;
  return is_in_memory (source)
             ? get_load_term (writer, source, assignment->memory_input)
             : get_operand_term (writer, source);
}

/* Define the result of ASSIGNMENT.  Return false if it is unsupported.  */

static bool
write_assignment (struct smt_writer *writer,
                  const struct ir_instruction *assignment)
{
  ir_value result = assignment->results[0];
  const char *term = get_assigned_term (writer, assignment);
  if (term && is_in_memory (result))
    {
      term = assignment->memory_output
                 ? get_store_term (writer, result, term,
                                   assignment->memory_input)
                 : nullptr;
      result = assignment->memory_output;
    }
  if (term)
    define_name (writer, result, term);
  return term != nullptr;
}

/* Define OWNER.input.N as OPERAND, or as its address if it is in memory, where
   N is *COUNT.  Do nothing if OPERAND is null.  */

static void
define_input (struct smt_writer *writer, const char *owner, unsigned *count,
              ir_value operand)
{
  if (!operand)
    return;
  const char *symbol = pool_format ("%s.input.%u", owner, (*count)++);
  if (!is_in_memory (operand))
    {
      define_symbol (writer, symbol,
                     get_sort_text (get_sort (writer, operand)),
                     get_operand_term (writer, operand));
      return;
    }
  struct ir_memory_reference reference
      = ir_describe_memory_reference (operand);
  const char *address = get_address_term (writer, &reference);
  if (address)
    define_symbol (writer, symbol, "Address", address);
}

/* Declare the results of INSTRUCTION, which is in BLOCK, as free
   for REASON, and define its inputs.  */

static void
write_uninterpreted (struct smt_writer *writer,
                     const struct ir_instruction *instruction,
                     const struct graph_block *block, const char *reason)
{
  ir_value owner = instruction->memory_output;
  if (owner)
    declare_name (writer, owner, reason);
  for (unsigned i = 0; i < instruction->result_count; i++)
    if (ir_get_operand_kind (instruction->results[i]) == IR_OPERAND_KIND_NAME)
      {
        owner = instruction->results[i];
        declare_name (writer, owner, reason);
      }

  const char *symbol
      = owner ? get_name_symbol (writer, owner)
              : pool_format ("%seffect.%u.%u", writer->prefix, block->index,
                             writer->effect_count++);
  unsigned count = 0;
  for (unsigned i = 0; i < instruction->operand_count; i++)
    define_input (writer, symbol, &count, instruction->operands[i]);
  for (unsigned i = 0; i < instruction->result_count; i++)
    if (is_in_memory (instruction->results[i]))
      define_input (writer, symbol, &count, instruction->results[i]);
  define_input (writer, symbol, &count, instruction->callee);
  define_input (writer, symbol, &count, instruction->memory_input);
}

void
write_smt_statement (struct smt_writer *writer, ir_stmt stmt,
                     const struct graph_block *block)
{
  struct ir_instruction instruction = ir_describe_instruction (stmt);
  const char *reason = "unsupported";
  if (instruction.kind == IR_INSTRUCTION_BRANCH
      || instruction.kind == IR_INSTRUCTION_SWITCH)
    return;
  if (instruction.kind == IR_INSTRUCTION_CALL)
    reason = "call";
  else if (instruction.kind == IR_INSTRUCTION_ASM)
    reason = "asm";
  else if (instruction.is_volatile)
    reason = "volatile";
  else if (instruction.kind == IR_INSTRUCTION_CLOBBER
           && instruction.memory_output)
    {
      define_name (writer, instruction.memory_output,
                   get_name_symbol (writer, instruction.memory_input));
      return;
    }
  else if ((instruction.kind == IR_INSTRUCTION_COPY
            || instruction.kind == IR_INSTRUCTION_OPERATION)
           && write_assignment (writer, &instruction))
    return;
  write_uninterpreted (writer, &instruction, block, reason);
}
