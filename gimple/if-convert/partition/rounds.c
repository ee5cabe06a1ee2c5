/* A round tests a block of elements at each cursor, and swaps pairs of stops
   until one block has none left.  Between rounds the only state is that of the
   loop's header, so the original loop can continue after any swap.

     round:  while ((size = MIN (span / 2, 64)) >= 3)
               compute the masks for SIZE elements;
               if (the first mask is periodic)
                 break;
     swap:     while (up && down)
                 replay the swap path at their lowest bits;
               if (nearly no or nearly all elements were swapped)
                 break;
     resume: goto header;  */

#include "if-convert/partition/rounds.h"
#include "emit/speculation.h"
#include "if-convert/adaptive/history.h"
#include "ir/edit/emit.h"
#include "ir/edit/memory.h"
#include "ir/edit/path.h"
#include "ir/query/branch.h"
#include "ir/query/cfg.h"
#include "ir/query/integer.h"
#include "ir/query/value.h"

constexpr int64_t MIN_BLOCK_SIZE = 3;
/* A round looks predictable if it swaps at most SIZE >> PREDICTABLE_SHIFT of
   its SIZE pairs, or leaves fewer than that.  The original loop then visits
   BACKOFF_FACTOR * SIZE elements.  */
constexpr int64_t PREDICTABLE_SHIFT = 4;
constexpr int64_t BACKOFF_FACTOR = 64;

/* Emit CURSOR + COUNT * STEP, which is between the cursors of the loop.  */

static ir_value
emit_advance (ir_editor editor, ir_value cursor, ir_value count, int64_t step)
{
  ir_datatype type = ir_get_type (cursor);
  if (ir_describe_type (type).kind == IR_POINTER)
    type = ir_get_index_type ();
  return ir_emit_binary (editor, IR_ADD, cursor,
                         ir_emit_binary (editor, IR_MULTIPLY,
                                         ir_emit_convert (editor, type, count),
                                         ir_build_integer (type, step)));
}

/* Start and return the header of a loop.  */

static ir_block
start_loop (struct rounds *rounds)
{
  ir_block block = ir_start_block_on_path (rounds->editor, rounds->path);
  ir_scale_profile (rounds->editor, block, 1 / (1 - LOOP_PROBABILITY));
  ir_insert_on_path (rounds->editor, rounds->path);
  return block;
}

/* Emit the number of elements in each block at POSITION, and resume the
   original loop if that is too small.  One element stays between the blocks,
   so the loop is open throughout the round.  */

static ir_value
emit_block_size (struct rounds *rounds, const struct position *position)
{
  ir_editor editor = rounds->editor;
  int64_t pair_step = 2 * rounds->loop->scans[SCAN_UP].step;
  add_rounds_exit (rounds,
                   emit_with_constant (editor, IR_LESS, position->span,
                                       MIN_BLOCK_SIZE * pair_step),
                   rounds->resume, 1 - LOOP_PROBABILITY);
  ir_value size = emit_with_constant (
      editor, IR_DIVIDE, emit_as_size (editor, position->span), pair_step);
  ir_value limit = ir_build_integer (
      ir_get_type (size),
      ir_describe_type (ir_get_bit_scan_type ()).precision);
  size = ir_emit_select (editor, ir_emit_binary (editor, IR_LESS, size, limit),
                         size, limit);
  ir_emit_set (editor, rounds->resume_span,
               emit_wrapping_binary (
                   editor, IR_ADD, ir_get_index_type (), position->span,
                   emit_with_constant (editor, IR_MULTIPLY, size,
                                       -BACKOFF_FACTOR * pair_step / 2)));
  return size;
}

/* Emit whether the scan of SIDE may stop at CURSOR.  */

static ir_value
emit_stop_test (const struct rounds *rounds, enum scan_side side,
                ir_value cursor)
{
  ir_editor editor = rounds->editor;
  struct replay replay = { .editor = editor, .proof = rounds->proof };
  set_replayed_value (
      &replay, ir_get_phi_name (rounds->loop->scans[side].cursor), cursor);
  ir_value skips = ir_build_integer (ir_get_bool_type (), true);
  FOR_EACH (const struct data_edge, edge, rounds->proof->skip_edges[side])
    skips = ir_emit_binary (editor, IR_AND, skips,
                            replay_condition (&replay, edge->cause));
  return ir_emit_not (editor, skips);
}

/* Emit a loop that sets MASKS to the stops among the SIZE elements at each
   cursor of POSITION, with the nearest as bit 0.  */

static void
emit_masks (struct rounds *rounds, const struct position *position,
            ir_value size, const ir_decl *masks)
{
  ir_editor editor = rounds->editor;
  ir_datatype mask_type = ir_get_bit_scan_type ();
  ir_decl cursors[SCAN_COUNT];
  for (enum scan_side side = SCAN_UP; side < SCAN_COUNT; side++)
    {
      cursors[side] = ir_create_register (
          editor, ir_get_type (position->cursors[side]), "cursor");
      ir_emit_set (editor, cursors[side],
                   emit_advance (editor, position->cursors[side], size,
                                 rounds->loop->scans[side].step));
      ir_emit_set (editor, masks[side], ir_build_zero (mask_type));
    }
  ir_block header = start_loop (rounds);
  for (enum scan_side side = SCAN_UP; side < SCAN_COUNT; side++)
    {
      ir_value cursor = emit_advance (
          editor, ir_emit_get (editor, cursors[side]),
          ir_build_integer (mask_type, 1), -rounds->loop->scans[side].step);
      ir_emit_set (editor, cursors[side], cursor);
      ir_value bit = ir_emit_convert (editor, mask_type,
                                      emit_stop_test (rounds, side, cursor));
      ir_emit_set (editor, masks[side],
                   ir_emit_binary (editor, IR_ADD, bit,
                                   emit_with_constant (
                                       editor, IR_MULTIPLY,
                                       ir_emit_get (editor, masks[side]), 2)));
    }
  add_rounds_exit (rounds,
                   ir_emit_binary (editor, IR_NOT_EQUAL,
                                   ir_emit_get (editor, cursors[SCAN_UP]),
                                   position->cursors[SCAN_UP]),
                   header, LOOP_PROBABILITY);
}

/* Emit the swap path for the lowest bits of MASKS, and clear those.  */

static void
emit_swap (struct rounds *rounds, const struct position *position,
           const ir_decl *masks)
{
  ir_editor editor = rounds->editor;
  const struct loop_path *path = rounds->proof->swap_path;
  struct replay replay = load_state (rounds);
  for (size_t i = 0; i < path->edge_count; i++)
    {
      const struct graph_edge *edge = path->edges[i];
      enum scan_side side = find_scan_side (rounds->loop, edge->source);
      if (side < SCAN_COUNT)
        {
          const struct scan *scan = &rounds->loop->scans[side];
          ir_value mask = ir_emit_get (editor, masks[side]);
          set_replayed_value (
              &replay, ir_get_phi_name (scan->cursor),
              emit_advance (editor, position->cursors[side],
                            ir_emit_trailing_zero_count (editor, mask),
                            scan->step));
          ir_emit_set (editor, masks[side],
                       ir_emit_binary (
                           editor, IR_AND, mask,
                           emit_with_constant (editor, IR_SUBTRACT, mask, 1)));
        }
      replay_block (&replay, edge->source);
      FOR_EACH (const struct data_edge, guard, rounds->proof->guard_edges)
        if (guard->edge == edge)
          resume_unless (rounds,
                         replay_condition (&replay, get_own_comparison (edge)),
                         FAILURE_PROBABILITY);
      replay_edge (&replay, edge == rounds->proof->restart_edge
                                ? rounds->restart_path
                                : edge->ir);
    }
  for (size_t i = 0; i < rounds->state.count; i++)
    ir_emit_set (editor, rounds->state.at[i].variable,
                 replay_value (&replay, rounds->state.at[i].name));
}

/* Emit a loop of swaps for MASKS, and return how many it has made.  */

static ir_value
emit_swaps (struct rounds *rounds, const struct position *position,
            const ir_decl *masks)
{
  ir_editor editor = rounds->editor;
  ir_datatype type = ir_get_wrapping_type (ir_get_index_type ());
  ir_decl count = ir_create_register (editor, type, "swap_count");
  ir_emit_set (editor, count, ir_build_zero (type));
  ir_block header = start_loop (rounds);
  ir_value has_pair = ir_build_integer (ir_get_bool_type (), true);
  for (enum scan_side side = SCAN_UP; side < SCAN_COUNT; side++)
    has_pair = ir_emit_binary (
        editor, IR_AND, has_pair,
        emit_with_constant (editor, IR_NOT_EQUAL,
                            ir_emit_get (editor, masks[side]), 0));
  ir_edge exit_path = rounds->path;
  rounds->path = ir_add_side_exit (editor, exit_path, has_pair, header,
                                   LOOP_PROBABILITY);
  ir_insert_on_path (editor, rounds->path);
  emit_swap (rounds, position, masks);
  ir_emit_set (
      editor, count,
      emit_with_constant (editor, IR_ADD, ir_emit_get (editor, count), 1));
  rounds->path = exit_path;
  ir_insert_on_path (editor, exit_path);
  return ir_emit_get (editor, count);
}

/* Resume the original loop if IS_FIRST holds, and the 64 bits of MASK are
   periodic.  */

static void
test_period (struct rounds *rounds, ir_value is_first, ir_value size,
             ir_decl mask)
{
  ir_editor editor = rounds->editor;
  ir_value is_sampled
      = ir_emit_binary (editor, IR_AND, is_first,
                        emit_with_constant (editor, IR_EQUAL, size, 64));
  ir_block join = ir_start_block_on_path (editor, rounds->path);
  ir_edge path = add_conditional_path (editor, ir_get_pred (join, 0),
                                       is_sampled, 1 - LOOP_PROBABILITY);
  ir_decl history = create_history (editor);
  ir_emit_set (editor, history,
               ir_emit_convert (editor, ir_get_unsigned_type (64),
                                ir_emit_get (editor, mask)));
  ir_redirect_path (editor, add_history_test (editor, path, history, 0),
                    rounds->resume);
  ir_insert_on_path (editor, rounds->path);
}

void
emit_rounds (struct rounds *rounds)
{
  ir_editor editor = rounds->editor;
  ir_block header = start_loop (rounds);
  struct position position = emit_position (rounds);
  ir_value is_first = emit_with_constant (
      editor, IR_EQUAL, ir_emit_get (editor, rounds->resume_span), 0);
  ir_value size = emit_block_size (rounds, &position);
  ir_decl masks[SCAN_COUNT];
  for (enum scan_side side = SCAN_UP; side < SCAN_COUNT; side++)
    masks[side]
        = ir_create_register (editor, ir_get_bit_scan_type (), "stops");
  emit_masks (rounds, &position, size, masks);
  test_period (rounds, is_first, size, masks[SCAN_UP]);
  ir_value count = emit_swaps (rounds, &position, masks);
  ir_value margin
      = emit_with_constant (editor, IR_SHIFT_RIGHT, size, PREDICTABLE_SHIFT);
  ir_value low = emit_with_constant (editor, IR_ADD, margin, 1);
  ir_value high = ir_emit_binary (editor, IR_SUBTRACT, size, margin);
  add_rounds_exit (
      rounds,
      emit_range_test (editor, count, low,
                       ir_emit_binary (editor, IR_SUBTRACT, high, low)),
      header, LOOP_PROBABILITY);
}
