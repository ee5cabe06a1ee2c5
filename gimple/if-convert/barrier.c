/* GCC makes a conditional move of a small arm whatever the data, even in the
   branch version of an adaptive loop.  Where scalar replacement or flattening
   has made that possible, an empty asm keeps the branch that plain GCC has.
   Unlike a probability, it does not change the layout.

     if (c)                          if (c) {
       x = (x & ~255) | y;     =>      asm volatile ("");
                                       x = (x & ~255) | y;
                                     }  */

#include "if-convert/barrier.h"
#include "if-convert/filter.h"
#include "if-convert/predict.h"
#include "ir/query/branch.h"
#include "ir/query/calls.h"
#include "ir/query/cfg.h"
#include "ir/query/statement.h"
#include "ir/query/value.h"

/* If STMT replaces some bits of OLD_VALUE, as in "(OLD_VALUE & mask) | bits",
   return true.  */

static bool
is_bit_insertion (ir_stmt stmt, ir_value old_value)
{
  struct ir_operation merge = ir_describe_operation (stmt);
  for (int i = 0; i < 2 && merge.opcode == IR_OP_OR; i++)
    {
      struct ir_operation mask = describe_definition (merge.operands[i]);
      if (mask.opcode == IR_OP_AND && mask.operands[0] == old_value
          && !ir_get_name_index (mask.operands[1]))
        return true;
    }
  return false;
}

/* Return the statement of an arm of CONVERSION that scalar replacement has
   made of a store to part of a replacement, or null.  */

static ir_stmt
find_partial_store (const struct conversion *conversion)
{
  for (size_t i = 0; i < conversion->outputs.count; i++)
    {
      ir_value name = conversion->outputs.at[i].name;
      ir_stmt phi = ir_get_definition (name);
      if (ir_get_input_count (phi) != 2 || !ir_is_artificial_name (name)
          || !ir_has_mark (ir_get_current_node (), IR_MARK_TRANSFORMED))
        continue;
      for (int side = 0; side < 2; side++)
        {
          ir_stmt stmt = ir_get_definition (ir_get_input (phi, side));
          if (stmt && is_bit_insertion (stmt, ir_get_input (phi, !side))
              && ir_get_block (stmt) != conversion->block->ir
              && is_in_region (&conversion->region,
                               find_graph_block (conversion->builder->graph,
                                                 ir_get_block (stmt))))
            return stmt;
        }
    }
  return nullptr;
}

/* Return the last statement of the least frequent arm of REGION.  */

static ir_stmt
find_rarest_stmt (const struct region *region)
{
  const struct graph_block *rarest = nullptr;
  for (const struct graph_block *block = region->branch + 1;
       block < region->end; block++)
    if (block->succ_count == 1 && ir_get_final_stmt (block->ir)
        && (!rarest
            || ir_describe_block (block->ir).frequency
                   < ir_describe_block (rarest->ir).frequency))
      rarest = block;
  return rarest ? ir_get_final_stmt (rarest->ir) : nullptr;
}

struct barrier
choose_barrier (const struct conversion *conversion, bool lengthens_chain)
{
  if (is_filter_predicate (conversion->block->ir))
    return (struct barrier){
      find_rarest_stmt (&conversion->region),
      "a conditional move would be slower where the filter rarely matches",
      true
    };
  return (struct barrier){ lengthens_chain ? find_partial_store (conversion)
                                           : nullptr,
                           "a conditional move for its partial store would "
                           "lengthen a loop-carried chain",
                           false };
}
