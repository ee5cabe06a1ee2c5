/* Each path through a Hoare loop is executed symbolically, on the assumption
   that an element is unvisited.  That decides the comparisons of the cursors.
   If no path then exits, and each moves a cursor exactly when it visits an
   element, the loop visits all of them.  */

#include "legality/open-paths.h"
#include "ir/query/branch.h"
#include "ir/query/cfg.h"
#include "ir/query/integer.h"
#include "ir/query/operation.h"
#include "ir/query/value.h"
#include <stdlib.h>

constexpr int MAX_CONDITION_DEPTH = 5;
constexpr size_t MAX_BOUND_COUNT = 4;
/* In steps.  The sum of two is within CURSOR_MARGIN.  */
constexpr int64_t MAX_CURSOR_OFFSET = 3;

struct path_walk
{
  const struct scan_keys *keys;
  struct open_paths *result;
  struct open_path open;
  /* The scan whose header came last; SCAN_COUNT before both.  */
  enum scan_side active_side;
  bool is_entered[SCAN_COUNT], is_visited[SCAN_COUNT];
};

/* Return the side whose current cursor the PHI of *VALUE determines, and
   express *VALUE by that cursor.  Return SCAN_COUNT if there is none.  */

static enum scan_side
relate_to_cursor (const struct path_walk *walk, struct affine_value *value)
{
  for (enum scan_side side = SCAN_UP; side < SCAN_COUNT; side++)
    {
      const struct scan *scan = &walk->keys->loop->scans[side];
      if (value->phi
          == (walk->is_entered[side] ? scan->cursor : scan->outer_cursor))
        {
          if (!walk->is_entered[side])
            value->constant -= scan->entry_offset * value->scale;
          return side;
        }
    }
  return SCAN_COUNT;
}

/* If VALUE is near the next unvisited position of a side, in the type of its
   cursor, return that side and store the distance in *OFFSET.  */

static enum scan_side
locate_position (const struct path_walk *walk, ir_value value, int64_t *offset)
{
  struct affine_value affine = evaluate_affine (walk->open.path, value);
  enum scan_side side = relate_to_cursor (walk, &affine);
  if (side == SCAN_COUNT || !is_offset_phi (affine))
    return SCAN_COUNT;
  const struct scan *scan = &walk->keys->loop->scans[side];
  *offset = affine.constant - walk->is_visited[side] * scan->step;
  return llabs (*offset) <= MAX_CURSOR_OFFSET * llabs (scan->step)
                 && ir_is_same_type (
                     ir_get_type (value),
                     ir_get_type (ir_get_phi_name (scan->cursor)))
             ? side
             : SCAN_COUNT;
}

/* Assume that the position at OFFSET from SIDE does not reach LIMIT, which
   holds if the other cursor has started before it.  Return false if that takes
   too many run-time tests.  */

static bool
assume_bound (struct path_walk *walk, enum scan_side side, int64_t offset,
              ir_value limit)
{
  int64_t cursor_offset = walk->keys->cursor_offset;
  struct cursor_bound bound
      = { side == SCAN_UP ? SCAN_DOWN : SCAN_UP,
          offset + (side == SCAN_UP ? cursor_offset : -cursor_offset), limit };
  for (size_t i = 0; i < walk->result->bounds.count; i++)
    {
      const struct cursor_bound *known = &walk->result->bounds.at[i];
      if (known->side == bound.side && known->offset == bound.offset
          && ir_are_equal_values (known->limit, limit))
        return true;
    }
  if (walk->result->bounds.count == MAX_BOUND_COUNT)
    return false;
  APPEND (walk->result->bounds, bound);
  return true;
}

/* Return the relations of the first of OPERANDS to the second that are
   possible if one is a position; 0 if nothing is known.  */

static unsigned
compare_positions (struct path_walk *walk, const ir_value *operands)
{
  int64_t offsets[2] = {};
  const enum scan_side sides[2]
      = { locate_position (walk, operands[0], &offsets[0]),
          locate_position (walk, operands[1], &offsets[1]) };
  if (sides[0] == sides[1])
    return 0;
  /* The index of the operand that is the lower one.  */
  int low = sides[0] == SCAN_DOWN || sides[1] == SCAN_UP;
  unsigned relation = low ? IR_RELATION_GREATER : IR_RELATION_LESS;
  for (int i = 0; i < 2; i++)
    if (sides[i] == SCAN_COUNT)
      return !find_loop_definition (walk->open.path, operands[i])
                     && assume_bound (walk, sides[!i], offsets[!i],
                                      operands[i])
                 ? relation
                 : 0;
  int64_t distance = offsets[!low] - offsets[low] - walk->keys->cursor_offset;
  return distance < 0 ? 0 : relation | (distance ? 0 : IR_RELATION_EQUAL);
}

static bool evaluate_stmt (struct path_walk *walk, ir_stmt stmt, int depth,
                           int64_t *result);

/* If VALUE is a known integer, store it in *RESULT and return true.  */

static bool
evaluate_constant (struct path_walk *walk, ir_value value, int depth,
                   int64_t *result)
{
  ir_datatype type = ir_get_type (value);
  struct ir_type_info info = ir_describe_type (type);
  if (info.kind != IR_INTEGER || info.precision >= 64)
    return false;
  value = resolve_on_path (walk->open.path, value);
  ir_stmt definition = find_loop_definition (walk->open.path, value);
  if (definition
          ? !depth || !evaluate_stmt (walk, definition, depth - 1, result)
          : !ir_get_integer_value (value, result))
    return false;
  *result = wrap_to_type (*result, type, ir_is_signed_type (type));
  return true;
}

/* Likewise for the result or the condition of STMT.  */

static bool
evaluate_stmt (struct path_walk *walk, ir_stmt stmt, int depth,
               int64_t *result)
{
  struct ir_operation operation = ir_describe_operation (stmt);
  unsigned mask = ir_get_relation_mask (stmt);
  bool is_logical
      = operation.opcode == IR_OP_AND || operation.opcode == IR_OP_OR;
  if (!mask && !is_logical && operation.opcode != IR_OP_MOVE)
    return false;
  int64_t values[2] = {};
  bool is_constant = true;
  for (unsigned i = 0; i < operation.operand_count && is_constant; i++)
    is_constant
        = evaluate_constant (walk, operation.operands[i], depth, &values[i]);
  if (!mask)
    {
      *result = operation.opcode == IR_OP_AND ? values[0] & values[1]
                                              : values[0] | values[1];
      return is_constant;
    }
  unsigned possible = !is_constant
                          ? compare_positions (walk, operation.operands)
                      : values[0] < values[1]  ? IR_RELATION_LESS
                      : values[0] == values[1] ? IR_RELATION_EQUAL
                                               : IR_RELATION_GREATER;
  *result = (possible & mask) != 0;
  return possible && !(possible & mask && possible & ~mask);
}

/* Record the stores of BLOCK.  Clobbers of variables change no key.  */

static void
add_stores (struct path_walk *walk, const struct graph_block *block)
{
  for (ir_stmt stmt = ir_get_first_stmt (block->ir); stmt;
       stmt = ir_get_next_stmt (stmt))
    {
      if (ir_describe_operation (stmt).opcode != IR_OP_STORE
          || ir_get_clobbered_variable (stmt))
        continue;
      walk->open.last_store = block;
      struct ir_stmt_info info;
      ir_describe_stmt (stmt, &info);
      struct scan_store store
          = { stmt, info.to,
              .address = evaluate_address (walk->open.path, &info.to) };
      store.side = relate_to_cursor (walk, &store.address);
      store.is_visited
          = store.side < SCAN_COUNT && walk->is_visited[store.side];
      APPEND (walk->result->stores, store);
    }
}

/* Return true if EDGE gives the cursor of SIDE, or its outer PHI, the next
   unvisited position.  */

static bool
passes_next_position (const struct path_walk *walk, enum scan_side side,
                      const struct graph_edge *edge)
{
  const struct scan *scan = &walk->keys->loop->scans[side];
  bool is_outer = edge->dest == walk->keys->loop->header;
  int64_t offset;
  return locate_position (
             walk,
             ir_get_phi_argument (is_outer ? scan->outer_cursor : scan->cursor,
                                  edge->ir),
             &offset)
             == side
         && offset == (is_outer ? -scan->entry_offset : 0);
}

/* Return true if EDGE, to a loop header, keeps the cursors at the next
   unvisited elements, and closes no cycle without a visit.  */

static bool
is_valid_header_edge (const struct path_walk *walk,
                      const struct graph_edge *edge)
{
  if (edge->dest == walk->keys->loop->header)
    return (walk->is_visited[SCAN_UP] || walk->is_visited[SCAN_DOWN])
           && passes_next_position (walk, SCAN_UP, edge)
           && passes_next_position (walk, SCAN_DOWN, edge);
  enum scan_side side = find_scan_side (walk->keys->loop, edge->dest);
  return side < SCAN_COUNT && passes_next_position (walk, side, edge)
         && (!edge->is_back
             || (side == walk->active_side && walk->is_visited[side]));
}

enum edge_verdict
{
  EDGE_POSSIBLE,
  EDGE_IMPOSSIBLE,
  EDGE_BYPASSES_TEST
};

/* Advance WALK over the two-way branch that EDGE leaves.  */

static enum edge_verdict
follow_branch (struct path_walk *walk, const struct graph_edge *edge)
{
  enum scan_side side = walk->active_side;
  int64_t outcome;
  if (side < SCAN_COUNT && edge->source == walk->keys->loop->scans[side].test)
    walk->is_visited[side] = true;
  else if (evaluate_stmt (walk, ir_get_final_stmt (edge->source->ir),
                          MAX_CONDITION_DEPTH, &outcome))
    return outcome == (ir_get_edge_condition (edge->ir) == IR_IF_TRUE)
               ? EDGE_POSSIBLE
               : EDGE_IMPOSSIBLE;
  if (side < SCAN_COUNT && !walk->is_visited[side])
    return EDGE_BYPASSES_TEST;
  if (side == SCAN_COUNT || walk->open.last_store)
    walk->open.has_other_data_edge = true;
  else
    {
      struct data_edge *data_edge = POOL_NEW (struct data_edge, 1);
      /* The keys are the operands of the test itself.  */
      *data_edge = (struct data_edge){ edge, walk->open.data_edges[side].count
                                                 ? find_edge_comparison (
                                                       walk->open.path, edge)
                                                 : get_own_comparison (edge) };
      APPEND (walk->open.data_edges[side], data_edge);
    }
  return EDGE_POSSIBLE;
}

/* Add the path of WALK to its result, unless it is impossible.  */

static struct rejection
walk_path (struct path_walk *walk)
{
  const struct hoare_loop *loop = walk->keys->loop;
  const struct loop_path *path = walk->open.path;
  ir_stmt last_branch = nullptr;
  for (size_t i = 0; i < path->edge_count; i++)
    {
      const struct graph_edge *edge = path->edges[i];
      if (is_loop_header (edge->source))
        walk->active_side = find_scan_side (loop, edge->source);
      if (walk->active_side < SCAN_COUNT)
        walk->is_entered[walk->active_side] = true;
      add_stores (walk, edge->source);
      enum edge_verdict verdict = EDGE_POSSIBLE;
      if (edge->source->succ_count > 1)
        {
          last_branch = ir_get_final_stmt (edge->source->ir);
          verdict = follow_branch (walk, edge);
        }
      if (verdict == EDGE_IMPOSSIBLE)
        return (struct rejection){};
      if (verdict == EDGE_BYPASSES_TEST
          || !loop_contains (loop->header, edge->dest)
          || (is_loop_header (edge->dest)
              && !is_valid_header_edge (walk, edge)))
        return (struct rejection){ REASON_UNVISITED_ELEMENT, last_branch };
    }
  APPEND (walk->result->paths, walk->open);
  return (struct rejection){};
}

struct rejection
find_open_paths (const struct scan_keys *keys, struct open_paths *result)
{
  if (llabs (keys->cursor_offset)
      > MAX_CURSOR_OFFSET * keys->loop->scans[SCAN_UP].step)
    return (struct rejection){ .code = REASON_DIFFERENT_KEYS };
  FOR_EACH (const struct loop_path, path, keys->loop->paths)
    {
      struct rejection rejection = walk_path (
          &(struct path_walk){ keys, result, .open = { .path = path } });
      if (rejection.code)
        return rejection;
    }
  return (struct rejection){};
}
