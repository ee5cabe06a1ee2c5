/* The statements that replace these stores get the same suppression in
   fixup/warnings.c.  */

#include "emit/store-warnings.h"
#include "ir/edit/allocation.h"
#include "ir/query/cfg.h"
#include "ir/query/operation.h"

void
suppress_store_warnings (ir_editor editor, ir_block block)
{
  for (ir_stmt stmt = ir_get_first_stmt (block); stmt;
       stmt = ir_get_next_stmt (stmt))
    if (ir_describe_operation (stmt).opcode == IR_OP_STORE)
      ir_suppress_bounds_warnings (editor, stmt);
}
