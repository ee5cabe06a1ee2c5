/* A complete description of statements and their operands, for the exports.

   Arrays in a result are valid until the next call of the same function.  */

#ifndef SROAGSA_IR_QUERY_INSTRUCTION_H
#define SROAGSA_IR_QUERY_INSTRUCTION_H

#include "ir/query/handles.h"

C_DECLS_BEGIN

/* Iterate over the statements of BLOCK other than PHIs, labels, hints and
   debug statements.  */
ir_stmt ir_get_first_instruction (ir_block block);
ir_stmt ir_get_next_instruction (ir_stmt stmt);

enum ir_instruction_kind : uint8_t
{
  /* The result is the operand; either may be in memory.  */
  IR_INSTRUCTION_COPY,
  IR_INSTRUCTION_OPERATION,
  IR_INSTRUCTION_CLOBBER,
  IR_INSTRUCTION_CALL,
  IR_INSTRUCTION_BRANCH, /* A comparison with two successors.  */
  IR_INSTRUCTION_SWITCH,
  IR_INSTRUCTION_RETURN,
  IR_INSTRUCTION_ASM,
  IR_INSTRUCTION_OTHER
};

/* Results and operands are of any ir_operand_kind.  */
struct ir_instruction
{
  enum ir_instruction_kind kind;
  /* GCC's name of the operator or comparison, as "plus_expr", or else of the
     statement, as "gimple_resx".  */
  const char *opcode;
  unsigned result_count, operand_count;
  const ir_value *results, *operands;
  ir_value callee;           /* Null for an internal function.  */
  const char *internal_name; /* Of an internal function, else null.  */
  /* The virtual SSA names that are used and defined, or null.  */
  ir_value memory_input, memory_output;
  bool is_volatile;
};

struct ir_instruction ir_describe_instruction (ir_stmt stmt);
ir_value ir_get_memory_input (ir_stmt stmt);

enum ir_operand_kind : uint8_t
{
  IR_OPERAND_KIND_NAME,
  IR_OPERAND_KIND_INTEGER,
  IR_OPERAND_KIND_CONSTANT, /* A float, complex or vector.  */
  IR_OPERAND_KIND_ADDRESS,
  IR_OPERAND_KIND_MEMORY,
  IR_OPERAND_KIND_OTHER
};

enum ir_operand_kind ir_get_operand_kind (ir_value operand);

/* Return the integer OPERAND in decimal, from malloc.  */
char *ir_get_decimal_text (ir_value operand);

/* Store the bytes of CONSTANT, which may be the initializer of a symbol, as
   the target has them in memory.  Return their count, or 0 if they are unknown
   or more than CAPACITY.  */
size_t ir_encode_constant (ir_value constant, unsigned char *bytes,
                           size_t capacity);

struct ir_scaled_index
{
  ir_value index;
  int64_t stride; /* In bytes.  */
};

/* The address is that of SYMBOL or the value of POINTER, plus OFFSET, plus the
   scaled INDICES.  */
struct ir_memory_reference
{
  ir_decl symbol;
  ir_value pointer;
  int64_t offset;
  unsigned bit_offset; /* Below 8, in the target's bit order.  */
  int64_t bit_size;    /* Negative if it is not a constant.  */
  unsigned index_count, field_count;
  const struct ir_scaled_index *indices;
  const char *const *fields; /* The named members, outermost first.  */
  /* False if a stride or offset is variable, the storage order is reversed or
     the address space is not the generic one.  */
  bool is_exact;
};

/* OPERAND is an address or in memory.  */
struct ir_memory_reference ir_describe_memory_reference (ir_value operand);

enum ir_symbol_kind : uint8_t
{
  IR_SYMBOL_LOCAL,
  IR_SYMBOL_PARAMETER,
  IR_SYMBOL_RESULT,
  IR_SYMBOL_GLOBAL,
  IR_SYMBOL_FUNCTION,
  IR_SYMBOL_LABEL,
  IR_SYMBOL_LITERAL
};

/* Anything that has an address.  */
struct ir_symbol
{
  enum ir_symbol_kind kind;
  unsigned uid; /* Unique in the compilation; 0 for a string.  */
  ir_datatype type;
  ir_value constant_value; /* The initializer, if it is read-only.  */
  bool is_weak;
};

struct ir_symbol ir_describe_symbol (ir_decl symbol);

/* Iterate over the parameters of the current function.  */
ir_decl ir_get_first_parameter (void);
ir_decl ir_get_next_parameter (ir_decl parameter);

/* Return the SSA name of PARAMETER on entry, or null if it has none.  */
ir_value ir_get_entry_value (ir_decl parameter);

/* Whether NAME, which no statement defines, is set by the caller.  */
bool ir_is_set_by_caller (ir_value name);

struct ir_handler
{
  bool catches_all;
  unsigned type_count;
  const ir_datatype *types;
};

/* Describe the handler that EDGE, out of an exception dispatch, leads to.  The
   result is zero for any other edge.  */
struct ir_handler ir_describe_handler (ir_edge edge);

C_DECLS_END

#endif
