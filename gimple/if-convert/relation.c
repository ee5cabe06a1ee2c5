/* Comparisons of integers or pointers, as masks of enum ir_relation.  */

#include "if-convert/relation.h"
#include "ir/edit/emit.h"

unsigned
swap_relation (unsigned relation)
{
  return (relation & IR_RELATION_EQUAL)
         | (relation & IR_RELATION_LESS ? IR_RELATION_GREATER : 0)
         | (relation & IR_RELATION_GREATER ? IR_RELATION_LESS : 0);
}

ir_value
emit_relation (ir_editor editor, unsigned relation, ir_value a, ir_value b)
{
  bool is_swapped = !(relation & IR_RELATION_LESS);
  enum ir_operator op = relation & IR_RELATION_EQUAL ? IR_LESS_EQUAL : IR_LESS;
  if (relation == (IR_RELATION_LESS | IR_RELATION_GREATER))
    op = IR_NOT_EQUAL;
  else if (relation == IR_RELATION_EQUAL)
    op = IR_EQUAL;
  return ir_emit_binary (editor, op, is_swapped ? b : a, is_swapped ? a : b);
}
