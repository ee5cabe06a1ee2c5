/* How a statement moves values among SSA names, memory and callees.  Offsets
   and sizes are in bytes.  */

#ifndef SROAGSA_IR_QUERY_FLOW_H
#define SROAGSA_IR_QUERY_FLOW_H

#include "ir/query/calls.h"

C_DECLS_BEGIN

enum ir_term_base : uint8_t
{
  IR_BASE_UNKNOWN, /* A global, a non-integer constant, or no operand.  */
  IR_BASE_ZERO,    /* The term is the integer OFFSET.  */
  IR_BASE_FUNCTION,
  IR_BASE_NAME,
  IR_BASE_VTABLE,
  IR_BASE_LOCAL /* The address of a variable, parameter or result.  */
};

/* The value BASE + OFFSET or, with IS_MEMORY, the SIZE bytes at that
   address.  */
struct ir_term
{
  enum ir_term_base base;
  bool is_memory;
  /* An address has a further run-time offset; a memory operand is some part of
     its SIZE bytes.  */
  bool is_inexact;
  bool is_integer; /* The sum is not pointer arithmetic.  */
  unsigned name_index;
  union
  {
    ir_value name;
    ir_function function;
    ir_decl local, vtable;
  };
  int64_t offset;
  int64_t size;           /* Negative if there is no bound.  */
  int64_t base_type_size; /* Of the type through which BASE is accessed.  */
};

enum ir_flow_kind : uint8_t
{
  IR_FLOW_NONE,
  IR_FLOW_MOVE,    /* RESULT = operand 0; either may be memory.  */
  IR_FLOW_PHI,     /* The operands are in edge order.  */
  IR_FLOW_ADVANCE, /* RESULT = pointer 0 + offset 1.  */
  IR_FLOW_ADD,     /* RESULT = 0 + 1, integers of the size of a pointer.  */
  /* RESULT = operand 0, rounded down to a multiple of 1.  If the statement
     multiplies the quotient of these, that is operand 2.  */
  IR_FLOW_ALIGN,
  IR_FLOW_COMPUTE,    /* RESULT may contain bits of every operand.  */
  IR_FLOW_EQUAL,      /* RESULT, or the branch, is operand 0 == operand 1.  */
  IR_FLOW_NOT_EQUAL,  /* Likewise.  */
  IR_FLOW_SWITCH,     /* On operand 0.  */
  IR_FLOW_COPY_BYTES, /* Memory 0 = memory 1; RESULT is the address of 0.  */
  IR_FLOW_FILL_BYTES, /* Memory 0 = the byte 1; RESULT is the address of 0.  */
  IR_FLOW_ALLOCATE,   /* With a copy of memory 0, if there is an operand.  */
  IR_FLOW_REALLOCATE, /* Of operand 0.  */
  IR_FLOW_RELEASE,    /* Of operand 0.  */
  IR_FLOW_CALL,       /* Operand 0 is the callee; the arguments follow.  */
  IR_FLOW_RETURN,
  IR_FLOW_OPAQUE
};

/* Why a statement is IR_FLOW_OPAQUE.  */
enum ir_opaque_cause : uint8_t
{
  IR_OPAQUE_OTHER, /* An internal call, a static chain or an address space.  */
  IR_OPAQUE_ASM,
  IR_OPAQUE_VOLATILE
};

/* What the C standard or an attribute says about a callee.  */
enum ir_callee_contract : uint8_t
{
  IR_CONTRACT_NONE,
  /* These neither capture nor free their pointer arguments.  */
  IR_CONTRACT_READS,
  IR_CONTRACT_WRITES,
  /* Like strtol, it reads operand 1 and stores a pointer into it at 2.  */
  IR_CONTRACT_PARSES
};

struct ir_flow
{
  enum ir_flow_kind kind;
  enum ir_callee_contract contract;
  enum ir_opaque_cause opaque_cause;
  /* The result can hold the integers below 2 ** VALUE_BITS; 0 if it is not an
     integer or a pointer.  */
  uint8_t value_bits;
  bool is_pointer_sized;
  /* The result is a part of an operand.  Parts of an address can leave the
     function through indexes and branches.  */
  bool extracts_bits;
  bool may_return_argument; /* For a callee with a contract.  */
  bool returns_new_block;   /* GCC assumes that the result aliases nothing.  */

  /* Operand 0 is the address of the vtable entry that holds the callee.  */
  bool is_virtual_call;
  bool has_return_slot; /* The callee receives the address of RESULT.  */
  unsigned operand_count;
  struct ir_term result;
  const struct ir_term *operands; /* Valid until the next description.  */
};

void ir_describe_flow (ir_stmt stmt, struct ir_flow *flow);

/* Store in *METHOD the function at the byte OFFSET of VTABLE, or null if that
   entry cannot be called.  Return whether the entry is known.  */
bool ir_find_virtual_method (ir_decl vtable, int64_t offset,
                             ir_function *method);

int64_t ir_get_pointer_size (void);

bool ir_is_pointer_argument (ir_stmt call, unsigned index);

/* The edge that STMT, a switch in FUNCTION, takes for the index VALUE.  */
ir_edge ir_find_case_edge (ir_function function, ir_stmt stmt, int64_t value);

/* Store the terms of the current function's parameters, and return how many
   there are, which may exceed CAPACITY.  */
unsigned ir_get_parameter_terms (struct ir_term *terms, unsigned capacity);

/* The current function's result variable if that is in memory; if the caller
   provides its address, the name that holds the address.  */
struct ir_term ir_get_result_term (void);

/* Whether NAME is a default definition: a parameter, or undefined.  */
bool ir_is_default_definition (ir_value name);

int64_t ir_get_local_alignment (ir_decl local);
bool ir_is_address_taken (ir_decl local);

C_DECLS_END

#endif
