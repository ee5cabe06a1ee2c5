/* Recognizing branches that are cheap to convert.  */

#include "if-convert/pattern.h"
#include "ir/query/branch.h"
#include "ir/query/cfg.h"
#include "ir/query/operation.h"
#include "ir/query/value.h"

static ir_block
get_successor (ir_block block, unsigned index)
{
  return ir_describe_edge (ir_get_succ (block, index)).dest;
}

static bool
is_simple_arm (ir_block block)
{
  return ir_get_pred_count (block) == 1 && ir_get_succ_count (block) == 1;
}

bool
has_parallel_arms (ir_block block)
{
  enum ir_opcode opcodes[2];
  for (unsigned i = 0; i < 2; i++)
    {
      ir_block arm = get_successor (block, i);
      ir_stmt first = is_simple_arm (arm) ? ir_get_first_stmt (arm) : nullptr;
      opcodes[i] = first ? ir_describe_operation (first).opcode : IR_OP_NONE;
      if (opcodes[i] != IR_OP_FLOAT && opcodes[i] != IR_OP_DIVIDE)
        return false;
    }
  return opcodes[0] == opcodes[1];
}

bool
is_compare_and_swap (ir_block block)
{
  ir_edge edges[2];
  for (unsigned i = 0; i < 2; i++)
    {
      ir_block arm = get_successor (block, i);
      edges[i] = is_simple_arm (arm) ? ir_get_succ (arm, 0)
                                     : ir_get_succ (block, i);
    }
  ir_block join = ir_describe_edge (edges[0]).dest;
  if (join != ir_describe_edge (edges[1]).dest || !ir_get_first_phi (join))
    return false;
  struct ir_operation condition
      = ir_describe_operation (ir_get_final_stmt (block));
  if (condition.opcode != IR_OP_ORDER
      || !ir_get_name_index (condition.operands[1]))
    return false;
  int phi_budget = 8;
  for (ir_stmt phi = ir_get_first_phi (join); phi && phi_budget--;
       phi = ir_get_next_phi (phi))
    for (ir_stmt other = ir_get_first_phi (join); other != phi;
         other = ir_get_next_phi (other))
      {
        ir_value a = ir_get_phi_argument (phi, edges[0]),
                 b = ir_get_phi_argument (phi, edges[1]);
        if (a != b && ir_get_name_index (a)
            && a == ir_get_phi_argument (other, edges[1])
            && b == ir_get_phi_argument (other, edges[0]))
          return true;
      }
  return false;
}
