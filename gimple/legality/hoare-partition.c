/* A Hoare loop that visits every element, with one key function and no store
   to an unvisited key, has outcomes that are fixed in advance.  This file
   finds the branches that yield them, and the path that acts on them.  */

#include "legality/hoare-partition.h"
#include "ir/query/branch.h"
#include "ir/query/cfg.h"
#include "ir/query/operation.h"
#include "ir/query/value.h"
#include "legality/speculation.h"

constexpr unsigned ORDER_RELATIONS = IR_RELATION_LESS | IR_RELATION_GREATER;
constexpr unsigned ANY_RELATION
    = ORDER_RELATIONS | IR_RELATION_EQUAL | IR_RELATION_UNORDERED;

/* Return why BLOCK may not be replayed or skipped.  */

static struct rejection
check_block (const struct function_context *context,
             const struct graph_block *block)
{
  for (ir_stmt stmt = ir_get_first_stmt (block->ir); stmt;
       stmt = ir_get_next_stmt (stmt))
    if (!ir_is_phi (stmt))
      {
        struct ir_effects effects = ir_describe_effects (stmt);
        if (effects.is_call || effects.may_throw
            || effects.has_unlisted_operands
            || (effects.has_side_effects && !ir_is_clobber (stmt))
            || ir_describe_operation (stmt).opcode == IR_OP_SWITCH)
          return (struct rejection){ REASON_EFFECTS_IN_SCAN, stmt };
      }
    else if (is_loop_header (block)
             && check_select_operand (context, ir_get_phi_name (stmt)))
      return (struct rejection){ REASON_UNDEFINED_OPERAND, stmt };
  return (struct rejection){};
}

/* Return true if the cursors of LOOP have one type, which does not wrap within
   the offsets that are added to it.  */

static bool
have_regular_cursors (const struct hoare_loop *loop)
{
  ir_datatype type
      = ir_get_type (ir_get_phi_name (loop->scans[SCAN_UP].cursor));
  for (const struct scan *scan = loop->scans; scan < loop->scans + SCAN_COUNT;
       scan++)
    if (!ir_is_same_type (type, ir_get_type (ir_get_phi_name (scan->cursor)))
        || !ir_is_same_type (
            type, ir_get_type (ir_get_phi_name (scan->outer_cursor))))
      return false;
  struct ir_type_info info = ir_describe_type (type);
  return info.precision >= 32 && info.keeps_bits;
}

/* Return the relations between the operands of TEST on which control takes
   the first COUNT of EDGES; 0 if one of those compares anything else.  */

static unsigned
get_relations (const struct graph_block *test, struct edge_list edges,
               size_t count)
{
  struct ir_operation key
      = ir_describe_operation (ir_get_final_stmt (test->ir));
  unsigned relations = count ? ANY_RELATION : 0;
  for (size_t i = 0; i < count; i++)
    {
      ir_stmt branch = edges.at[i]->cause.comparison;
      const ir_value *operands = ir_describe_operation (branch).operands;
      unsigned mask = ir_get_partial_order_mask (branch);
      bool is_swapped = operands[0] != key.operands[0];
      if (!ir_are_equal_values (operands[0], key.operands[is_swapped])
          || !ir_are_equal_values (operands[1], key.operands[!is_swapped])
          || ir_describe_effects (branch).is_quiet_comparison)
        return 0;
      if (is_swapped && (mask & ORDER_RELATIONS) != ORDER_RELATIONS
          && mask & ORDER_RELATIONS)
        mask ^= ORDER_RELATIONS;
      relations &= edges.at[i]->cause.outcome ? mask : ~mask;
    }
  return relations;
}

/* Return how often a scan of SIDE is likely to take OPEN, on a scale of its
   own; 0 if the keys alone do not decide that.  */

static int
rate_path (const struct hoare_loop *loop, const struct open_path *open,
           enum scan_side side)
{
  struct edge_list edges = open->data_edges[side];
  unsigned relations
      = get_relations (loop->scans[side].test, edges, edges.count);
  return relations & ORDER_RELATIONS     ? 2
         : relations & IR_RELATION_EQUAL ? 1
                                         : 0;
}

/* Return the likeliest iteration of PROOF that visits two elements.  */

static const struct open_path *
find_swap_path (const struct partition_proof *proof)
{
  const struct hoare_loop *loop = proof->keys.loop;
  const struct open_path *best = nullptr;
  int best_rate = 0;
  for (size_t i = 0; i < proof->open.paths.count; i++)
    {
      const struct open_path *open = &proof->open.paths.at[i];
      int rate = rate_path (loop, open, SCAN_UP)
                 * rate_path (loop, open, SCAN_DOWN);
      if (get_last_edge (open->path)->dest == loop->header
          && !open->has_other_data_edge && rate > best_rate)
        {
          best = open;
          best_rate = rate;
        }
    }
  return best;
}

/* Return true if OPEN follows SWAP_PATH up to the header of SCAN, and is then
   a cycle that changes nothing but its cursor.  */

static bool
is_skip_path (const struct open_path *open, const struct loop_path *swap_path,
              const struct scan *scan)
{
  const struct loop_path *path = open->path;
  const struct graph_edge *back_edge = get_last_edge (path);
  if (back_edge->dest != scan->header || !is_scan_cycle (path)
      || open->last_store || open->has_other_data_edge)
    return false;
  for (size_t i = 0; path->edges[i]->source != scan->header; i++)
    if (path->edges[i] != swap_path->edges[i])
      return false;
  for (ir_stmt phi = ir_get_first_stmt (scan->header->ir);
       phi && ir_is_phi (phi); phi = ir_get_next_stmt (phi))
    if (phi != scan->cursor
        && resolve_on_path (path, ir_get_phi_argument (phi, back_edge->ir))
               != ir_get_phi_name (phi))
      return false;
  return true;
}

/* Set the skip edges of SIDE in PROOF, and return true if there are any.  */

static bool
find_skip_edges (struct partition_proof *proof, enum scan_side side)
{
  const struct hoare_loop *loop = proof->keys.loop;
  int best_rate = 0;
  for (size_t i = 0; i < proof->open.paths.count; i++)
    {
      const struct open_path *open = &proof->open.paths.at[i];
      int rate = rate_path (loop, open, side);
      if (rate > best_rate
          && is_skip_path (open, proof->swap_path, &loop->scans[side]))
        {
          proof->skip_edges[side] = open->data_edges[side];
          best_rate = rate;
        }
    }
  return best_rate;
}

/* Return true if the skip edges of PROOF, which are evaluated together, signal
   on a NaN only if both scans do.  */

static bool
signals_as_source (const struct partition_proof *proof)
{
  bool may_signal = false, must_signal = true;
  for (enum scan_side side = SCAN_UP; side < SCAN_COUNT; side++)
    {
      struct edge_list edges = proof->skip_edges[side];
      size_t index = 0;
      while (
          index < edges.count
          && !ir_describe_effects (edges.at[index]->cause.comparison).may_trap)
        index++;
      may_signal |= index < edges.count;
      must_signal &= index < edges.count
                     && (!index
                         || get_relations (proof->keys.loop->scans[side].test,
                                           edges, index)
                                & IR_RELATION_UNORDERED);
    }
  return must_signal || !may_signal;
}

/* Return the order of BLOCK in the loop of HEADER, with each inner loop as one
   block.  The body of an inner loop may follow its exit in reverse
   postorder.  */

static unsigned
get_collapsed_order (const struct graph_block *header,
                     const struct graph_block *block)
{
  return (block->loop == header ? block : block->loop)->order;
}

/* Set the restart edge of PROOF, and return true if no block that may precede
   it stores.  */

static bool
find_restart_edge (struct partition_proof *proof)
{
  const struct graph_block *header = proof->swap_path->header;
  const struct graph_edge **edge = proof->swap_path->edges;
  while ((*edge)->source->loop == header
         || (*edge)->source->loop == (*edge)->dest->loop)
    edge++;
  proof->restart_edge = *edge;
  unsigned last_order = get_collapsed_order (header, (*edge)->source);
  FOR_EACH (const struct graph_block, block, proof->keys.loop->blocks)
    if (get_collapsed_order (header, block) <= last_order)
      for (ir_stmt stmt = ir_get_first_stmt (block->ir); stmt;
           stmt = ir_get_next_stmt (stmt))
        if (ir_describe_operation (stmt).opcode == IR_OP_STORE)
          return false;
  return true;
}

/* Complete PROOF from its open paths, and return true if that succeeds.  */

static bool
choose_paths (struct partition_proof *proof)
{
  const struct open_path *swap = find_swap_path (proof);
  if (!swap)
    return false;
  proof->swap_path = swap->path;
  for (enum scan_side side = SCAN_UP; side < SCAN_COUNT; side++)
    {
      if (!find_skip_edges (proof, side))
        return false;
      struct edge_list skip = proof->skip_edges[side],
                       stop = swap->data_edges[side];
      if (skip.count > 1 || stop.count > 1
          || skip.at[0]->edge == stop.at[0]->edge)
        FOR_EACH (const struct data_edge, edge, stop)
          APPEND (proof->guard_edges, edge);
    }
  return signals_as_source (proof) && find_restart_edge (proof);
}

const struct partition_proof *
prove_partition (const struct function_context *context,
                 const struct hoare_loop *loop, struct rejection *rejection)
{
  struct partition_proof *proof = POOL_NEW (struct partition_proof, 1);
  proof->keys.loop = loop;
  *rejection = (struct rejection){};
  FOR_EACH (const struct graph_block, block, loop->blocks)
    if (!rejection->code)
      *rejection = check_block (context, block);
  if (!rejection->code && !have_regular_cursors (loop))
    rejection->code = REASON_IRREGULAR_SCAN;
  if (!rejection->code)
    *rejection = match_scan_keys (&proof->keys);
  if (!rejection->code)
    *rejection = find_open_paths (&proof->keys, &proof->open);
  if (!rejection->code && !choose_paths (proof))
    rejection->code = REASON_IRREGULAR_SCAN;
  if (!rejection->code)
    *rejection = check_key_stores (&proof->keys, proof->open.stores.at,
                                   proof->open.stores.count);
  return rejection->code ? nullptr : proof;
}
