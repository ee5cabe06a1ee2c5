/* Finding the part of a loop that can iterate without a barrier: a backward
   walk from the back edges, then a forward walk from the header.  */

#include "analysis/loop-region.h"
#include "ir/query/alias.h"
#include "ir/query/cfg.h"
#include "ir/query/loop.h"
#include "ir/query/region.h"

/* GCC guesses many iterations for any inner loop.  */
constexpr double MAX_BLOCK_FREQUENCY = 2;

static bool
is_describable (const struct ir_ref *ref)
{
  return !ref->source || (!ref->is_opaque_access && ref->size >= 0);
}

/* INFO describes STMT.  */

static bool
is_described_barrier (ir_stmt stmt, const struct ir_stmt_info *info)
{
  if (info->kind == IR_CLOBBER)
    return false;
  if (info->may_throw || ir_is_volatile (stmt))
    return true;
  if (!ir_get_memory_before (stmt))
    return info->kind == IR_CALL && !ir_is_intrinsic_call (stmt);
  return info->kind > IR_FILL || !is_describable (&info->to)
         || !is_describable (&info->from);
}

bool
is_barrier (ir_stmt stmt)
{
  struct ir_stmt_info info;
  ir_describe_stmt (stmt, &info);
  return is_described_barrier (stmt, &info);
}

ir_stmt
find_barrier (ir_block block)
{
  ir_stmt stmt = ir_get_first_stmt (block);
  while (stmt && !is_barrier (stmt))
    stmt = ir_get_next_stmt (stmt);
  return stmt;
}

struct region_block *
find_region_block (const struct loop_region *region, ir_block block)
{
  FOR_EACH (struct region_block, candidate, region->blocks)
    if (candidate->node->ir == block)
      return candidate;
  return nullptr;
}

static void
add_access (struct region_block *block, enum region_access_kind kind,
            ir_stmt stmt, const struct ir_ref *ref, ir_value value)
{
  struct region_access *access = POOL_NEW (struct region_access, 1);
  *access = (struct region_access){
    .kind = kind, .stmt = stmt, .block = block, .ref = *ref, .value = value
  };
  APPEND (block->accesses, access);
}

/* Record the accesses of BLOCK, up to MAX_REGION_STMTS statements.  Stop at a
   barrier, and return it; else return null.  */

static ir_stmt
scan_block (struct region_block *block)
{
  for (ir_stmt stmt = ir_get_first_stmt (block->node->ir);
       stmt && block->stmt_count <= MAX_REGION_STMTS;
       stmt = ir_get_next_stmt (stmt))
    {
      if (ir_is_phi (stmt))
        continue;
      struct ir_stmt_info info;
      ir_describe_stmt (stmt, &info);
      if (is_described_barrier (stmt, &info))
        return stmt;
      block->stmt_count++;
      if (info.kind == IR_LOAD || info.kind == IR_COPY)
        add_access (block, ACCESS_LOAD, stmt, &info.from,
                    info.kind == IR_LOAD ? info.result : nullptr);
      if (info.kind == IR_STORE || info.kind == IR_COPY
          || info.kind == IR_FILL)
        add_access (block, ACCESS_STORE, stmt, &info.to,
                    info.kind == IR_STORE ? info.value : nullptr);
      if (info.kind == IR_CLOBBER)
        add_access (block, ACCESS_CLOBBER, stmt, &info.to, nullptr);
    }
  return nullptr;
}

static int
compare_block_order (const void *first, const void *second)
{
  unsigned a = (*(struct region_block *const *)first)->node->order;
  unsigned b = (*(struct region_block *const *)second)->node->order;
  return (a > b) - (a < b);
}

/* Fill the BLOCKS of CANDIDATES with those that reach a back edge without a
   barrier.  Store one of the barriers in *BARRIER.  Return false if the loop
   exceeds a size limit.  */

static bool
collect_candidates (struct loop_region *candidates, ir_stmt *barrier)
{
  struct graph_block *header = candidates->header;
  LIST (struct graph_block *) pending = {};
  for (unsigned i = 0; i < header->pred_count; i++)
    if (header->preds[i]->is_back)
      APPEND (pending, header->preds[i]->source);
  for (size_t visit_count = 0; pending.count; visit_count++)
    {
      struct graph_block *node = pending.at[--pending.count];
      if (visit_count > 4 * MAX_REGION_BLOCKS)
        return false;
      if (find_region_block (candidates, node->ir))
        continue;
      struct region_block *block = POOL_NEW (struct region_block, 1);
      block->node = node;
      ir_stmt found = scan_block (block);
      if (found)
        {
          *barrier = found;
          continue;
        }
      APPEND (candidates->blocks, block);
      candidates->stmt_count += block->stmt_count;
      if (candidates->blocks.count > MAX_REGION_BLOCKS
          || candidates->stmt_count > MAX_REGION_STMTS)
        return false;
      for (unsigned i = 0; node != header && i < node->pred_count; i++)
        APPEND (pending, node->preds[i]->source);
    }
  return true;
}

static bool
has_pred_in_region (const struct loop_region *region,
                    const struct graph_block *node)
{
  for (unsigned i = 0; i < node->pred_count; i++)
    if (find_region_block (region, node->preds[i]->source->ir))
      return true;
  return false;
}

static void
add_block (struct loop_region *region, struct region_block *block)
{
  double frequency = ir_describe_block (block->node->ir).frequency;
  double header_frequency = ir_describe_block (region->header->ir).frequency;
  block->frequency = frequency >= 0 && header_frequency > 0
                         ? frequency / header_frequency
                         : 1;
  if (block->frequency > MAX_BLOCK_FREQUENCY)
    block->frequency = MAX_BLOCK_FREQUENCY;
  /* GCC guesses even odds for the tests of a capacity or of a special case. */
  if (block->frequency < 1 && block->accesses.count && !ir_has_profile ())
    block->frequency *= 2 - block->frequency;
  block->index = region->blocks.count;
  APPEND (region->blocks, block);
  region->stmt_count += block->stmt_count;
  FOR_EACH (struct region_access, access, block->accesses)
    {
      access->index = region->accesses.count;
      APPEND (region->accesses, access);
    }
}

/* Record the exits of BLOCK.  Return why it cannot be part of REGION.  */

static enum reason_code
add_exits (struct loop_region *region, struct region_block *block)
{
  const struct graph_block *node = block->node;
  if (!ir_can_copy_block (node->ir))
    return REASON_LOOP_NOT_COPYABLE;
  if (ir_has_loop_pragma (node->ir))
    return REASON_LOOP_PRAGMA;
  for (unsigned i = 0; i < node->pred_count; i++)
    {
      const struct graph_edge *edge = node->preds[i];
      if ((edge->source->order >= node->order && !edge->is_back)
          || (node == region->header && ir_describe_edge (edge->ir).is_eh))
        return REASON_LOOP_NOT_COPYABLE;
    }
  for (unsigned i = 0; i < node->succ_count; i++)
    {
      const struct graph_block *dest = node->succs[i].dest;
      if (find_region_block (region, dest->ir)
          || ir_is_unreachable_block (dest->ir))
        continue;
      struct region_exit *exit = POOL_NEW (struct region_exit, 1);
      *exit = (struct region_exit){
        block, &node->succs[i],
        !region->is_straight && loop_contains (region->header, dest)
      };
      APPEND (region->exits, exit);
    }
  return REASON_NONE;
}

struct loop_region *
find_loop_region (struct graph_block *header, struct rejection *rejection)
{
  struct loop_region candidates = { .header = header };
  ir_stmt barrier = nullptr;
  if (!collect_candidates (&candidates, &barrier))
    {
      *rejection = (struct rejection){ REASON_LOOP_TOO_LARGE, nullptr };
      return nullptr;
    }
  if (!find_region_block (&candidates, header->ir))
    {
      *rejection
          = (struct rejection){ REASON_BARRIER_IN_EVERY_ITERATION, barrier };
      return nullptr;
    }

  qsort (candidates.blocks.at, candidates.blocks.count,
         sizeof (struct region_block *), compare_block_order);
  struct loop_region *region = POOL_NEW (struct loop_region, 1);
  region->header = header;
  FOR_EACH (struct region_block, block, candidates.blocks)
    if (block->node == header || has_pred_in_region (region, block->node))
      add_block (region, block);
  FOR_EACH (struct region_block, block, region->blocks)
    {
      *rejection = (struct rejection){ add_exits (region, block), nullptr };
      if (rejection->code)
        return nullptr;
    }
  return region;
}

struct loop_region *
find_straight_region (struct graph *graph, struct graph_block *header,
                      const bool *is_excluded)
{
  struct loop_region *region = POOL_NEW (struct loop_region, 1);
  *region = (struct loop_region){ header, .is_straight = true };
  size_t end = header->order + MAX_REGION_BLOCKS;
  for (size_t i = header->order; i < end && i < graph->block_count; i++)
    {
      struct graph_block *node = &graph->blocks[i];
      if (node != header
          && (is_excluded[i] || node->loop != header->loop
              || !dominates (header, node)
              || !has_pred_in_region (region, node)))
        continue;
      struct region_block *block = POOL_NEW (struct region_block, 1);
      block->node = node;
      if (!scan_block (block)
          && region->stmt_count + block->stmt_count <= MAX_REGION_STMTS
          && node->succ_count)
        add_block (region, block);
      else if (node == header)
        return nullptr;
    }
  FOR_EACH (struct region_block, block, region->blocks)
    if (add_exits (region, block))
      return nullptr;
  return region;
}
