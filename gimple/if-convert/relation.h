/* Comparisons of integers or pointers, as masks of enum ir_relation.  */

#ifndef SROAGSA_IF_CONVERT_RELATION_H
#define SROAGSA_IF_CONVERT_RELATION_H

#include "ir/query/operation.h"

constexpr unsigned ALL_RELATIONS
    = IR_RELATION_LESS | IR_RELATION_EQUAL | IR_RELATION_GREATER;

/* Return RELATION with its operands exchanged.  */
unsigned swap_relation (unsigned relation);

/* Emit "A RELATION B".  RELATION is neither empty nor ALL_RELATIONS.  */
ir_value emit_relation (ir_editor editor, unsigned relation, ir_value a,
                        ir_value b);

#endif
