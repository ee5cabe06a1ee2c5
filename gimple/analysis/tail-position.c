/* Following the statements from a call to the return.  */

#include "analysis/tail-position.h"
#include "ir/query/branch.h"
#include "ir/query/cfg.h"
#include "ir/query/instruction.h"
#include "ir/query/operation.h"
#include "ir/query/statement.h"
#include "ir/query/variable.h"

constexpr int MAX_TAIL_BLOCKS = 16;

/* Return the only successor of BLOCK, or null.  With IGNORES_HANDLERS, assume
   that no exception is thrown.  */

static ir_block
find_only_successor (ir_block block, bool ignores_handlers)
{
  ir_block successor = nullptr;
  for (unsigned i = 0; i < ir_get_succ_count (block); i++)
    {
      struct ir_edge_info edge = ir_describe_edge (ir_get_succ (block, i));
      if (edge.is_eh && ignores_handlers)
        continue;
      if (successor)
        return nullptr;
      successor = edge.dest;
    }
  return successor;
}

/* If STMT copies from *RESULT to a local, set *RESULT to that local and return
   true.  */

static bool
follow_copy (ir_stmt stmt, ir_decl *result)
{
  struct ir_stmt_info info;
  ir_describe_stmt (stmt, &info);
  if (info.kind != IR_COPY || info.from.decl != *result || !info.to.decl
      || !ir_is_local (info.to.decl))
    return false;
  *result = info.to.decl;
  return true;
}

/* Set the variable that RESULT points to to null if OPERAND names it.  */

static void
clear_if_named (void *result, const struct ir_operand *operand)
{
  if (operand->ref.decl == *(ir_decl *)result)
    *(ir_decl *)result = nullptr;
}

/* Return the return statement that follows CALL, or null.  If RESULT is not
   null, it must arrive there, as returns_call_result describes.  */

static ir_stmt
follow_to_return (ir_stmt call, ir_decl result)
{
  ir_block block = ir_get_block (call);
  ir_stmt stmt = ir_get_next_stmt (call);
  for (int i = 0; i < MAX_TAIL_BLOCKS; i++)
    {
      for (; stmt; stmt = ir_get_next_stmt (stmt))
        {
          if (ir_describe_operation (stmt).opcode < IR_OP_LOAD
              || ir_is_clobber (stmt)
              || (result && follow_copy (stmt, &result)))
            continue;
          if (ir_describe_instruction (stmt).kind != IR_INSTRUCTION_RETURN)
            return nullptr;
          ir_for_each_operand (stmt, clear_if_named, &result);
          return result ? nullptr : stmt;
        }
      block = find_only_successor (block, result);
      if (!block)
        break;
      stmt = ir_get_first_stmt (block);
    }
  return nullptr;
}

ir_stmt
find_following_return (ir_stmt call)
{
  return follow_to_return (call, nullptr);
}

bool
returns_call_result (ir_stmt call, ir_decl result)
{
  return follow_to_return (call, result);
}
