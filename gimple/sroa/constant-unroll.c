/* Unrolling the short inner loops whose counter selects constants.

     for (d = 0; d < 4; d++)              visit (x - 1, s >> 0 & 63);
       visit (x + STEP[d],                visit (x, s >> 6 & 63);
              s >> 6 * d & 63);           ...

   The entries of a read-only table become scalars, as do shift counts and
   conditions.  A very small loop is unrolled without that gain too.  At -O2
   GCC unrolls only if the code shrinks.  This runs after the vectorizer, and
   GCC's unroller, which is the next pass, does the work.  */

#include "sroa/constant-unroll.h"
#include "analysis/definedness.h"
#include "ir/edit/loop.h"
#include "ir/query/cfg.h"
#include "ir/query/loop.h"
#include "ir/query/operation.h"
#include "ir/query/statement.h"
#include "ir/query/value.h"
#include "legality/unrolling.h"

constexpr int MAX_TRIP_COUNT = 8;
constexpr int MAX_UNROLLED_SIZE = 320; /* In instructions.  */
/* For a loop that only loses its counter and its branch.  */
constexpr int MAX_SMALL_UNROLLED_SIZE = 64;
constexpr int MAX_FUNCTION_GROWTH = 1280;

/* What unrolling would do to one loop.  */
struct loop_estimate
{
  ir_block header;
  int64_t folded_size; /* Instructions of the body that become constants.  */
  bool selects_constant;
  /* GCC would fail to match the guards of the longer code, and warn.  */
  bool reads_uninitialized;
};

static bool
is_short_inner_loop (ir_block block)
{
  struct ir_block_info info = ir_describe_block (block);
  int64_t bound = info.is_loop_header && info.loop_depth > 1
                      ? ir_get_iteration_bound (block)
                      : -1;
  return bound > 0 && bound <= MAX_TRIP_COUNT;
}

/* Return true if the branch STMT may leave its loop, which is innermost.  */

static bool
is_exit_test (ir_stmt stmt)
{
  ir_block block = ir_get_block (stmt);
  for (unsigned i = 0; i < ir_get_succ_count (block); i++)
    if (ir_describe_block (ir_describe_edge (ir_get_succ (block, i)).dest).loop
        != ir_describe_block (block).loop)
      return true;
  return false;
}

/* Add STMT to ESTIMATE.  IS_CONSTANT, which is indexed by SSA name, has the
   names that unrolling makes constant.  */

static void
estimate_stmt (const struct function_context *context, ir_stmt stmt,
               struct loop_estimate *estimate, bool *is_constant)
{
  struct ir_operation operation = ir_describe_operation (stmt);
  unsigned constant_count = 0, name_count = 0;
  for (unsigned i = 0; i < operation.operand_count; i++)
    {
      unsigned index = ir_get_name_index (operation.operands[i]);
      name_count += index != 0;
      constant_count += is_constant[index];
      estimate->reads_uninitialized
          |= index
             && get_definedness (context, operation.operands[i])
                    >= VALUE_MAYBE_UNDEFINED;
    }
  bool folds = constant_count > 0 && constant_count == name_count
               && operation.opcode <= IR_OP_LOAD;
  int64_t initial, step;
  if (operation.opcode == IR_OP_PHI)
    {
      estimate->reads_uninitialized
          |= get_definedness (context, operation.result)
             >= VALUE_MAYBE_UNDEFINED;
      folds = ir_get_block (stmt) == estimate->header
              && ir_get_constant_induction (operation.result, estimate->header,
                                            &initial, &step);
    }
  else if (operation.opcode == IR_OP_SHIFT)
    estimate->selects_constant
        |= is_constant[ir_get_name_index (operation.operands[1])];
  else if (operation.opcode == IR_OP_LOAD && folds)
    {
      struct ir_stmt_info info;
      ir_describe_stmt (stmt, &info);
      folds = info.from.decl && ir_is_read_only_global (info.from.decl);
      estimate->selects_constant |= folds;
    }
  else if (folds && !operation.result)
    estimate->selects_constant |= !is_exit_test (stmt);
  estimate->folded_size += folds && operation.opcode > IR_OP_MOVE;
  if (folds && operation.result)
    is_constant[ir_get_name_index (operation.result)] = true;
}

static bool
has_loops (const struct function_context *context)
{
  return may_unroll_loops (&context->properties) && ir_has_loops ();
}

static void
find_constant_loops (const struct function_context *context,
                     struct plan_list *plans)
{
  ir_block *blocks = POOL_NEW (ir_block, ir_get_block_limit ());
  unsigned block_count = ir_get_reverse_postorder (blocks);
  int64_t budget = MAX_FUNCTION_GROWTH;
  for (unsigned i = 0; i < block_count && budget > 0; i++)
    {
      if (!is_short_inner_loop (blocks[i]))
        continue;
      ir_loop loop = ir_describe_block (blocks[i]).loop;
      struct ir_counted_loop counted = ir_count_loop (loop);
      if (!counted.is_constant || counted.has_pragma || counted.has_calls
          || counted.is_cold || counted.has_inner_loop
          || counted.size > MAX_UNROLLED_SIZE)
        continue;
      struct loop_estimate estimate = { .header = blocks[i] };
      bool *is_constant = POOL_NEW (bool, ir_get_name_limit ());
      for (unsigned j = i, left = counted.block_count; left > 0; j++)
        if (ir_describe_block (blocks[j]).loop == loop)
          {
            left--;
            for (ir_stmt stmt = ir_get_first_stmt (blocks[j]); stmt;
                 stmt = ir_get_next_stmt (stmt))
              estimate_stmt (context, stmt, &estimate, is_constant);
          }
      int64_t size
          = (counted.size - estimate.folded_size) * counted.max_trip_count;
      bool is_small
          = size <= MAX_SMALL_UNROLLED_SIZE && counted.single_exit_condition;
      if (estimate.reads_uninitialized
          || !(estimate.selects_constant ? size <= MAX_UNROLLED_SIZE
                                         : is_small))
        continue;
      budget -= size;
      APPEND (*plans,
              (struct transform_plan){
                  .data = loop,
                  .remark
                  = estimate.selects_constant
                        ? "unrolled the loop, whose counter selects constants"
                        : "unrolled the loop, which is short and nested",
                  .stmt = ir_get_first_stmt (blocks[i]) });
    }
}

static void
request_unrolling (ir_editor editor, const struct function_context *,
                   const struct plan_list *plans)
{
  FOR_EACH_PLAN (struct loop, loop, plans)
    ir_request_unroll (editor, loop, MAX_TRIP_COUNT + 1);
}

const struct transform constant_unroll_transform
    = { .id = TRANSFORM_UNROLL,
        .is_applicable = has_loops,
        .required_properties = REQUIRES_TRIP_COUNTS,
        .analyze = find_constant_loops,
        .apply = request_unrolling,
        .commit = COMMIT_NOTHING };
