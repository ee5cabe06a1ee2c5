/* The arithmetic of integer and pointer types, and comparisons in them.  */

#ifndef SROAGSA_IR_QUERY_INTEGER_H
#define SROAGSA_IR_QUERY_INTEGER_H

#include "ir/query/operation.h"

C_DECLS_BEGIN

/* TYPE is an integer or a pointer.  */
bool ir_is_signed_type (ir_datatype type);
bool ir_is_overflow_undefined (ir_datatype type);

/* LEFT RELATION RIGHT, where RELATION is IR_EQUAL or a later operator.  */
struct ir_comparison
{
  enum ir_operator relation;
  ir_value left, right;
};

/* If EDGE leaves a two-way branch on integers or pointers, store in COMPARISON
   what holds on it and return true.  */
bool ir_get_edge_comparison (ir_edge edge, struct ir_comparison *comparison);

/* Return the widest type of a register in which the target can find the lowest
   set bit, or null.  */
ir_datatype ir_get_bit_scan_type (void);

/* How many integer registers the register allocator may use.  */
int ir_get_integer_register_count (void);

C_DECLS_END

#endif
