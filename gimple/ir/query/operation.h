/* What a statement computes, and what else it may do.  */

#ifndef SROAGSA_IR_QUERY_OPERATION_H
#define SROAGSA_IR_QUERY_OPERATION_H

#include "ir/query/handles.h"

C_DECLS_BEGIN

enum ir_opcode
{
  IR_OP_NONE, /* Labels and hints.  */
  IR_OP_PHI,
  IR_OP_MOVE, /* Copies and integer conversions.  */
  /* These six are on scalar integers or pointers.  */
  IR_OP_ADD,
  IR_OP_SUBTRACT, /* Also a negation, with zero as the first operand.  */
  IR_OP_MULTIPLY,
  IR_OP_AND,
  IR_OP_OR,
  IR_OP_XOR,
  IR_OP_NOT,
  IR_OP_SHIFT, /* Also rotations.  */
  IR_OP_DIVIDE,
  IR_OP_EXTREMUM,
  IR_OP_SELECT,
  /* Comparisons, in an assignment or a two-way branch.  */
  IR_OP_EQUALITY,
  IR_OP_ORDER,
  IR_OP_SWITCH,
  IR_OP_FLOAT,
  IR_OP_OTHER, /* Any other computation on registers.  */
  IR_OP_LOAD,
  IR_OP_STORE,
  IR_OP_CALL /* Also asm, returns and the like.  */
};

enum
{
  IR_MAX_OPERANDS = 4
};

struct ir_operation
{
  enum ir_opcode opcode;
  ir_value result; /* An SSA name, or null.  */
  /* The operands of an operator; else the first SSA names that are read.  A
     PHI has none.  */
  unsigned operand_count;
  ir_value operands[IR_MAX_OPERANDS];
};

struct ir_operation ir_describe_operation (ir_stmt stmt);

/* Whether A and B compute the same from equal operands.  */
bool ir_is_same_operator (ir_stmt a, ir_stmt b);

struct ir_effects
{
  bool is_call;
  /* A volatile access, asm, clobber, return or label whose address is
     taken.  */
  bool has_side_effects;
  bool may_throw, may_trap;
  bool has_unlisted_operands; /* More than IR_MAX_OPERANDS.  */
  bool is_copy;               /* It applies no operator.  */
  bool is_view_conversion;
  bool is_float_to_integer;
  /* isless or a similar comparison, where exception flags are observable;
     also an equality of floats under -fsignaling-nans.  */
  bool is_quiet_comparison;
  bool depends_on_rounding_mode;
  /* It takes the address of an array element with a variable index, or adds a
     variable to the address of a local.  */
  bool indexes_address;
  /* It loads a declared object of constant size, or a member of one.  */
  bool loads_declared_object;
};

/* STMT is no PHI.  */
struct ir_effects ir_describe_effects (ir_stmt stmt);

/* Whether STMT calls a built-in function that takes few instructions.  */
bool ir_is_inexpensive_call (ir_stmt stmt);

/* If STMT is a float addition, return its second operand; if it subtracts a
   constant other than a NaN, the negated constant; else null.  */
ir_value ir_get_float_addend (ir_stmt stmt);

enum ir_relation
{
  IR_RELATION_LESS = 1,
  IR_RELATION_EQUAL = 2,
  IR_RELATION_GREATER = 4,
  IR_RELATION_UNORDERED = 8
};

/* If STMT compares integers or pointers, return the mask of the relations for
   which it is true; else 0.  */
unsigned ir_get_relation_mask (ir_stmt stmt);
/* The same for a comparison of any type, with IR_RELATION_UNORDERED.  */
unsigned ir_get_partial_order_mask (ir_stmt comparison);

/* Return true if PREDICATE holds for a block that ends in a two-way branch. */
bool ir_has_branch (bool (*predicate) (ir_block block));

/* Whether STMT reads or writes just what LOAD reads.  */
bool ir_accesses_same_memory (ir_stmt stmt, ir_stmt load);

/* Whether VALUE crosses an abnormal edge, so its lifetime must not grow.  */
bool ir_is_abnormal (ir_value value);

/* Store the statements that use NAME, in no fixed order, and return their
   count; if that exceeds CAPACITY, return CAPACITY + 1.  */
unsigned ir_get_uses (ir_value name, ir_stmt *uses, unsigned capacity);

/* The unsigned type of the precision of TYPE, an integer or pointer.  */
ir_datatype ir_get_wrapping_type (ir_datatype type);

/* The signed type that can index any array.  */
ir_datatype ir_get_index_type (void);

/* Whether TYPE is one integer, pointer or real float.  */
bool ir_is_scalar_type (ir_datatype type);

/* Whether the target has a conditional move for TYPE.  */
bool ir_has_conditional_move (ir_datatype type);

enum ir_operator
{
  IR_ADD,
  IR_SUBTRACT,
  IR_MULTIPLY,
  IR_AND,
  IR_OR,
  IR_XOR,
  IR_SHIFT_LEFT,
  IR_SHIFT_RIGHT,
  IR_DIVIDE,
  /* These give a bool.  */
  IR_EQUAL,
  IR_NOT_EQUAL,
  IR_LESS,
  IR_LESS_EQUAL
};

/* Whether STMT applies DIRECTION, which is one of the two shifts.  */
bool ir_is_shift (ir_stmt stmt, enum ir_operator direction);

/* Call VISIT for each select that cannot throw.  */
void ir_visit_selects (void (*visit) (void *data, ir_stmt select), void *data);

struct ir_select
{
  ir_value condition, if_true, if_false;
};

struct ir_select ir_describe_select (ir_stmt select);

/* A statement that compares two scalars.  */
struct ir_comparison_support
{
  ir_datatype type; /* Of the operands; null for any other statement.  */
  /* Whether the target can branch on it with one comparison: as it is, and
     with its operands swapped.  */
  bool is_native, is_native_if_swapped;
};

struct ir_comparison_support ir_get_comparison_support (ir_stmt stmt);

C_DECLS_END

#endif
