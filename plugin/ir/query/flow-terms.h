/* From GIMPLE operands to struct ir_term.  */

#ifndef SROAGSA_PLUGIN_IR_QUERY_FLOW_TERMS_H
#define SROAGSA_PLUGIN_IR_QUERY_FLOW_TERMS_H

#include "gcc-headers.h"
#include "ir/query/flow.h"

using term_list = vec<ir_term>;

/* Store CONSTANT, read as signed, in *OFFSET if it is small enough to add.  */
bool get_small_offset (tree constant, int64_t *offset);

ir_term describe_term (tree operand);

/* Return the address of REFERENCE.  */
ir_term describe_address (tree reference);

void add_operand (term_list &operands, tree operand);
void add_integer_operand (term_list &operands, int64_t value);

/* Add the LENGTH bytes at POINTER as an operand.  A null LENGTH is unknown. */
void add_bytes_operand (term_list &operands, tree pointer, tree length);

/* Add every name, address and memory reference among the operands of STMT,
   from the operand FIRST on.  */
void add_all_operands (term_list &operands, gimple *stmt, unsigned first);

#endif
