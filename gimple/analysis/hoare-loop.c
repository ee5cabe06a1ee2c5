/* Finding the two scans of a loop that partitions an array.  */

#include "analysis/hoare-loop.h"
#include "ir/query/branch.h"
#include "ir/query/cfg.h"
#include "ir/query/operation.h"
#include "ir/query/value.h"
#include "ir/query/variable.h"

constexpr unsigned MAX_BLOCK_COUNT = 48;
constexpr unsigned MAX_STMT_COUNT = 160;
constexpr int MAX_KEY_DEPTH = 6;

enum scan_side
find_scan_side (const struct hoare_loop *loop,
                const struct graph_block *header)
{
  enum scan_side side = SCAN_UP;
  while (side < SCAN_COUNT && loop->scans[side].header != header)
    side++;
  return side;
}

bool
is_scan_cycle (const struct loop_path *path)
{
  size_t index = path->edge_count - 1;
  while (!is_loop_header (path->edges[index]->source))
    index--;
  return get_last_edge (path)->dest == path->edges[index]->source;
}

/* Return true if STMT uses, through at most DEPTH statements in the loop of
   PATH, a load from an address that varies.  */

static bool
uses_varying_load (const struct loop_path *path, ir_stmt stmt, int depth)
{
  struct ir_operation operation = ir_describe_operation (stmt);
  if (operation.opcode == IR_OP_LOAD || operation.opcode == IR_OP_CALL)
    return operation.result
           && !is_invariant_expression (path, operation.result);
  for (unsigned i = 0; depth && i < operation.operand_count; i++)
    {
      ir_stmt definition = find_loop_definition (path, operation.operands[i]);
      if (definition && uses_varying_load (path, definition, depth - 1))
        return true;
    }
  return false;
}

/* Return the scan of which PATH ends with a cycle.  Its TEST is null if it is
   none.  */

static struct scan
describe_scan (const struct loop_path *path)
{
  const struct graph_edge *back_edge = get_last_edge (path);
  struct scan scan = { .header = back_edge->dest };
  for (ir_stmt phi = ir_get_first_stmt (scan.header->ir);
       phi && ir_is_phi (phi) && !scan.step; phi = ir_get_next_stmt (phi))
    {
      struct affine_value next
          = evaluate_affine (path, ir_get_phi_argument (phi, back_edge->ir));
      scan.outer_cursor = scan.cursor = phi;
      scan.step = is_offset_phi (next) && next.phi == phi ? next.constant : 0;
    }
  size_t index = find_path_index (path, scan.header);
  if (!scan.step)
    return scan;
  if (index)
    {
      struct affine_value entry = evaluate_affine (
          path, ir_get_phi_argument (scan.cursor, path->edges[index - 1]->ir));
      if (!is_offset_phi (entry)
          || ir_get_block (entry.phi) != path->header->ir)
        return scan;
      scan.outer_cursor = entry.phi;
      scan.entry_offset = entry.constant;
    }
  for (; index < path->edge_count && !scan.test; index++)
    {
      const struct graph_block *block = path->edges[index]->source;
      if (block->succ_count == 2
          && uses_varying_load (path, ir_get_final_stmt (block->ir),
                                MAX_KEY_DEPTH))
        scan.test = block;
    }
  return scan;
}

/* Return true if STMT adds a negative constant to a PHI or to a loaded value.
 */

static bool
is_decrement (ir_stmt stmt)
{
  struct ir_operation operation = ir_describe_operation (stmt);
  int64_t addend;
  if (operation.opcode != IR_OP_ADD
      || !ir_get_integer_value (operation.operands[1], &addend))
    return false;
  ir_stmt source = ir_get_definition (operation.operands[0]);
  return source
         && (ir_is_phi (source)
             || ir_describe_operation (source).opcode == IR_OP_LOAD)
         && wrap_to_type (addend, ir_get_type (operation.result), true) < 0;
}

/* Set the blocks of LOOP.  Return true if it is small, and has a decrement and
   one or two inner loops, which have none of their own.  */

static bool
read_blocks (struct hoare_loop *loop)
{
  const struct graph_block *header = loop->header;
  unsigned block_count = header->inner_loops.size, inner_count = 0;
  if (block_count > MAX_BLOCK_COUNT)
    return false;

  for (const struct graph_block *block = header;
       loop->blocks.count < block_count; block++)
    if (loop_contains (header, block))
      {
        APPEND (loop->blocks, block);
        if (block != header && is_loop_header (block))
          inner_count += block->outer_loop == header ? 1 : SCAN_COUNT;
      }
  if (!inner_count || inner_count > SCAN_COUNT)
    return false;
  unsigned stmt_count = 0;
  bool has_decrement = false;
  FOR_EACH (const struct graph_block, block, loop->blocks)
    for (ir_stmt stmt = ir_get_first_stmt (block->ir);
         stmt && stmt_count <= MAX_STMT_COUNT;
         stmt = ir_get_next_stmt (stmt), stmt_count++)
      has_decrement = has_decrement || is_decrement (stmt);
  return has_decrement && stmt_count <= MAX_STMT_COUNT;
}

bool
has_variable_in_scan (const struct graph_block *header)
{
  struct hoare_loop loop = { .header = header };
  bool has_store = false;
  if (!read_blocks (&loop))
    return false;
  FOR_EACH (const struct graph_block, block, loop.blocks)
    for (ir_stmt stmt = ir_get_first_stmt (block->ir); stmt;
         stmt = ir_get_next_stmt (stmt))
      {
        enum ir_opcode opcode = ir_describe_operation (stmt).opcode;
        if (opcode == IR_OP_CALL)
          return false;
        if (opcode != IR_OP_STORE || block->loop == header
            || ir_is_clobber (stmt))
          continue;
        struct ir_stmt_info info;
        ir_describe_stmt (stmt, &info);
        if (!info.to.decl || !ir_is_local (info.to.decl)
            || info.to.offset.min != info.to.offset.max)
          return false;
        has_store = true;
      }
  return has_store;
}

struct hoare_loop *
find_hoare_loop (const struct graph *graph, const struct graph_block *header)
{
  struct hoare_loop *loop = POOL_NEW (struct hoare_loop, 1);
  loop->header = header;
  if (!read_blocks (loop))
    return nullptr;
  loop->paths = find_loop_paths (graph, header);
  FOR_EACH (const struct loop_path, path, loop->paths)
    if (is_scan_cycle (path)
        && find_scan_side (loop, get_last_edge (path)->dest) == SCAN_COUNT)
      {
        struct scan scan = describe_scan (path);
        if (scan.test)
          loop->scans[scan.step > 0 ? SCAN_UP : SCAN_DOWN] = scan;
      }
  const struct scan *up = &loop->scans[SCAN_UP],
                    *down = &loop->scans[SCAN_DOWN];
  return up->test && up->step == -down->step
                 && up->outer_cursor != down->outer_cursor
             ? loop
             : nullptr;
}
