/* The operands in which loads or stores of one form differ.  */

#ifndef SROAGSA_IR_QUERY_ACCESS_H
#define SROAGSA_IR_QUERY_ACCESS_H

#include "ir/query/handles.h"

C_DECLS_BEGIN

/* The operands that can vary among loads or stores of one form: a pointer and
   two array indices for the destination, then the same for the source.  */
enum ir_access_operand
{
  IR_OPERANDS_PER_REF = 3,
  IR_OPERAND_VALUE = 2 * IR_OPERANDS_PER_REF, /* The value that is stored.  */
  IR_ACCESS_OPERAND_COUNT
};

/* The largest access that can be redirected to dummy memory.  */
enum
{
  IR_DUMMY_BYTES = 16
};

struct ir_access_operands
{
  ir_value parts[IR_ACCESS_OPERAND_COUNT]; /* Null where the form has none. */
  int64_t offsets[2];                      /* Bytes added to each pointer.  */
};

/* Null for an aggregate, and for a load.  */
ir_value ir_get_stored_value (ir_stmt access);

/* Whether the loads or stores A and B differ in their parts alone.  */
bool ir_are_accesses_mergeable (ir_stmt a, ir_stmt b);
struct ir_access_operands ir_describe_access (ir_stmt access);

/* If each memory operand of ACCESS is a whole number of bytes with a generic
   address, based on a pointer or a variable, return the largest size or
   alignment among them in bytes.  Else return -1.  */
int64_t ir_get_addressable_size (ir_stmt access);

/* Whether the target can mask the lanes of a vector access to TYPE.  */
bool ir_has_masked_vector_access (ir_datatype type);

C_DECLS_END

#endif
