/* The lookup tables of a scan: variables by declaration, uses by statement. */

#include "sroa/slice/tables.h"
#include "ir/query/cfg.h"
#include "legality/variable.h"

constexpr int ESTIMATED_TRIP_COUNT = 8;
constexpr int MAX_ESTIMATED_DEPTH = 6;

/* Code with a profile count of zero must still have a cost.  */
constexpr double MIN_WEIGHT = 1e-4;

/* Return the executions of BLOCK per call; 1 when optimizing for size.  */

static double
estimate_block_weight (const struct scan *scan, ir_block block)
{
  if (scan->properties.for_size)
    return 1;
  struct ir_block_info info = ir_describe_block (block);
  if (info.frequency >= 0)
    return info.frequency + MIN_WEIGHT;
  /* No estimate yet.  An arm of a branch runs every other time.  */
  bool is_arm
      = info.pred_count == 1 && info.succ_count == 1
        && ir_get_pred_count (ir_describe_edge (ir_get_succ (block, 0)).dest)
               > 1
        && !ir_describe_block (ir_describe_edge (ir_get_succ (block, 0)).dest)
                .is_loop_header;
  double weight = is_arm ? 0.5 : 1;
  for (unsigned i = 0; i < info.loop_depth && i < MAX_ESTIMATED_DEPTH; i++)
    weight *= ESTIMATED_TRIP_COUNT;
  return weight;
}

struct use *
create_use (struct scan *scan, ir_stmt stmt)
{
  struct use *use = POOL_NEW (struct use, 1);
  use->stmt = stmt;
  use->block = ir_get_block (stmt);
  use->number = ir_get_stmt_number (stmt);
  if (use->block != scan->cached_block)
    {
      scan->cached_block = use->block;
      scan->block_weight = estimate_block_weight (scan, use->block);
    }
  use->weight = scan->block_weight;
  ir_describe_stmt (stmt, &use->info);
  APPEND (scan->uses, use);
  return use;
}

struct use *
get_use (struct scan *scan, ir_stmt stmt)
{
  struct use **slot = &scan->use_of_number[ir_get_stmt_number (stmt)];
  if (!*slot)
    *slot = create_use (scan, stmt);
  return *slot;
}

static hashval_t
hash_variable (const void *variable)
{
  return ir_get_variable_id (((const struct variable *)variable)->decl);
}

static int
is_variable_of (const void *variable, const void *decl)
{
  return ((const struct variable *)variable)->decl == decl;
}

struct variable *
get_variable (struct scan *scan, ir_decl decl)
{
  if (!ir_is_local (decl))
    return nullptr;
  if (!scan->variable_of_decl)
    scan->variable_of_decl = htab_create (scan->uses.count, hash_variable,
                                          is_variable_of, nullptr);
  void **slot = htab_find_slot_with_hash (scan->variable_of_decl, decl,
                                          ir_get_variable_id (decl), INSERT);
  if (!*slot)
    {
      struct variable *variable = POOL_NEW (struct variable, 1);
      variable->decl = decl;
      variable->info = ir_describe_variable (decl);
      variable->rejection.code
          = check_variable (&variable->info, &scan->properties);
      if (variable->info.bits < 0
          || variable->rejection.code == REASON_HUGE_VARIABLE)
        variable->info.bits = 0;
      APPEND (scan->variables, variable);
      variable->number = (int64_t)scan->variables.count;
      *slot = variable;
    }
  return *slot;
}
