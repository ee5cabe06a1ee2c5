/* Leaving to GCC's warnings the variables that are read before any store.

   GCC warns of a register unless it can prove that it is initialized, but of
   memory only if no store reaches the load.  The replacements of a variable
   that GCC would keep in memory therefore have their warnings suppressed.  So
   that no warning is lost, such a variable is rejected if one is due.  */

#include "sroa/slice/uninitialized.h"
#include "ir/query/cfg.h"

/* Slices and blocks to examine in one scan.  Past that, loads count as
   initialized.  */
constexpr int SEARCH_BUDGET = 20000;

static bool
may_initialize (const struct slice *slice, const struct slice *load)
{
  return slice->captures
         || (slice->writes && !slice->use->info.is_deferred_init
             && overlaps (slice->begin, slice->end, load->begin, load->end));
}

static bool
has_dominating_store (const struct slice *load, int *budget)
{
  FOR_EACH (const struct slice, slice, load->variable->slices)
    if (--*budget < 0
        || (may_initialize (slice, load)
            && (slice->use->block == load->use->block
                    ? slice->use->number < load->use->number
                    : ir_dominates (slice->use->block, load->use->block))))
      return true;
  return false;
}

/* Return true if some path leads from a store to LOAD with no clobber.  */

static bool
has_reaching_store (const struct slice *load, int *budget)
{
  enum block_effect : uint8_t
  {
    BLOCK_IS_TRANSPARENT,
    BLOCK_STORES,
    BLOCK_STOPS_SEARCH
  };
  *budget -= (int)(load->variable->slices.count + ir_get_block_limit () / 16);
  enum block_effect *effects
      = POOL_NEW (enum block_effect, ir_get_block_limit ());
  FOR_EACH (const struct slice, slice, load->variable->slices)
    if (may_initialize (slice, load))
      effects[ir_get_block_index (slice->use->block)] = BLOCK_STORES;
    else if (slice->use->info.ends_storage)
      effects[ir_get_block_index (slice->use->block)] = BLOCK_STOPS_SEARCH;

  LIST (ir_block) blocks = {};
  APPEND (blocks, load->use->block);
  FOR_EACH (struct basic_block_def, block, blocks)
    for (unsigned i = 0; i < ir_get_pred_count (block); i++)
      {
        ir_block source = ir_describe_edge (ir_get_pred (block, i)).source;
        enum block_effect *effect = &effects[ir_get_block_index (source)];
        if (--*budget < 0 || *effect == BLOCK_STORES)
          return true;
        if (*effect == BLOCK_IS_TRANSPARENT)
          APPEND (blocks, source);
        *effect = BLOCK_STOPS_SEARCH;
      }
  return false;
}

static void
reject_if_loaded_uninitialized (struct variable *variable, int *budget)
{
  FOR_EACH (const struct slice, slice, variable->slices)
    if (slice->use->info.kind == IR_LOAD && !slice->use->info.has_no_warning
        && slice->memory_use != USE_POINTER_MERGE && !variable->rejection.code
        && !has_dominating_store (slice, budget)
        && !has_reaching_store (slice, budget))
      reject_variable (variable, slice->use, REASON_READ_UNINITIALIZED);
}

/* GCC warns of an uninitialized operand of memcmp only while the call is
   there.  */

static void
reject_if_compared_uninitialized (const struct variable *variable)
{
  const struct use *comparison = nullptr;
  FOR_EACH (const struct slice, slice, variable->slices)
    if (slice->writes && !slice->use->info.is_deferred_init)
      return;
    else if (slice->use->info.kind == IR_COMPARE)
      comparison = slice->use;
  for (int side = 0; comparison && side < 2; side++)
    {
      const struct slice *operand = side ? comparison->from : comparison->to;
      if (operand)
        reject_variable (operand->variable, comparison,
                         REASON_COMPARED_UNINITIALIZED);
    }
}

/* Return true if a transformation at SCAN's position could take VARIABLE from
   GCC's analysis of memory.  */

static bool
may_lose_warning (const struct scan *scan, const struct variable *variable)
{
  if (!variable->info.is_user_variable || variable->info.is_parameter
      || variable->info.has_no_warning || scan->position == SROA_LAST)
    return false;
  return scan->position > SROA_MAIN
         || variable->memory_uses
                & (scan->position == SROA_EARLY ? USE_POINTER_MERGE
                                                : ~USE_BY_VALUE);
}

void
reject_uninitialized_variables (struct scan *scan)
{
  int budget = SEARCH_BUDGET;
  FOR_EACH (struct variable, variable, scan->variables)
    {
      reject_if_compared_uninitialized (variable);
      if (may_lose_warning (scan, variable))
        reject_if_loaded_uninitialized (variable, &budget);
    }
}
