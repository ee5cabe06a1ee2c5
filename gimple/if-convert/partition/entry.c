/* The rounds start an iteration of a Hoare loop again, and return to its
   header.

     after a scan:  if (it was short && span is large && span < resume_span)
                      {
                        if (the run-time tests of the proof pass)
                          the rounds;
     resume:            goto header;
                      }  */

#include "if-convert/partition/entry.h"
#include "emit/speculation.h"
#include "if-convert/partition/rounds.h"
#include "ir/edit/cfg.h"
#include "ir/edit/emit.h"
#include "ir/edit/memory.h"
#include "ir/edit/path.h"
#include "ir/query/branch.h"
#include "ir/query/cfg.h"
#include "ir/query/integer.h"
#include "ir/query/loop.h"
#include "ir/query/value.h"
#include <stdlib.h>

/* The rounds are entered only if the span is at least MIN_ENTRY_STEPS steps,
   and less than MAX_SPAN.  */
constexpr int64_t MIN_ENTRY_STEPS = 48;
constexpr int64_t MAX_SPAN = INT32_MAX;
/* A scan is short if it has skipped from one to this many elements.  */
constexpr int64_t MAX_SHORT_SCAN = 4;
/* If a cursor is at a bound, the original loop visits SPAN >> RETRY_SHIFT.  */
constexpr int64_t RETRY_SHIFT = 4;
constexpr double ENTRY_PROBABILITY = 0.1;

/* Resume the original loop unless the cursors at POSITION are in order, and
   their elements are a whole number of steps apart.  */

static void
test_span (struct rounds *rounds, const struct position *position)
{
  ir_editor editor = rounds->editor;
  const ir_value *cursors = position->cursors;
  int64_t step = rounds->loop->scans[SCAN_UP].step;
  resume_unless (
      rounds,
      ir_emit_binary (editor, IR_LESS, cursors[SCAN_UP], cursors[SCAN_DOWN]),
      FAILURE_PROBABILITY);
  ir_value span = emit_as_size (editor, position->span);
  resume_unless (
      rounds,
      ir_emit_binary (editor, IR_EQUAL, span,
                      emit_with_constant (
                          editor, IR_MULTIPLY,
                          emit_with_constant (editor, IR_DIVIDE, span, step),
                          step)),
      FAILURE_PROBABILITY);
}

/* Resume the original loop unless the cursors at POSITION are inside the
   bounds of the proof and the range of their type.  */

static void
test_bounds (struct rounds *rounds, const struct position *position)
{
  ir_editor editor = rounds->editor;
  const struct open_paths *open = &rounds->proof->open;
  const ir_value *cursors = position->cursors;
  LIST (struct cursor_bound) bounds = {};
  for (enum scan_side side = SCAN_UP; side < SCAN_COUNT; side++)
    if (open->bounds.count
        || !ir_is_overflow_undefined (ir_get_type (cursors[side])))
      APPEND (bounds,
              (struct cursor_bound){
                  side, 0,
                  emit_with_constant (editor, IR_ADD, cursors[side],
                                      -CURSOR_MARGIN
                                          * rounds->loop->scans[side].step) });
  for (size_t i = 0; i < open->bounds.count; i++)
    APPEND (bounds, open->bounds.at[i]);
  for (const struct cursor_bound *bound = bounds.at;
       bound < bounds.at + bounds.count; bound++)
    {
      drop_assumed_range (editor, bound->limit, rounds->loop->header->idom);
      ir_value value = emit_with_constant (
          editor, IR_ADD, cursors[bound->side], bound->offset);
      resume_unless (
          rounds,
          bound->side == SCAN_UP
              ? ir_emit_binary (editor, IR_LESS, bound->limit, value)
              : ir_emit_binary (editor, IR_LESS, value, bound->limit),
          FAILURE_PROBABILITY);
    }
}

/* Resume the original loop if it may store to an invariant of the keys from
   POSITION on, or read a key outside its element.  */

static void
test_overlaps (struct rounds *rounds, const struct position *position)
{
  ir_editor editor = rounds->editor;
  const struct scan_keys *keys = &rounds->proof->keys;
  const struct affine_value *array = &keys->array.address;
  struct replay replay = { .editor = editor, .proof = rounds->proof };
  for (const struct index_limit *limit = keys->tested_indices.at;
       limit < keys->tested_indices.at + keys->tested_indices.count; limit++)
    resume_unless (
        rounds,
        emit_with_constant (
            editor, IR_LESS_EQUAL,
            emit_as_size (editor, replay_value (&replay, limit->index)),
            limit->max),
        FAILURE_PROBABILITY);
  for (size_t i = 0; i < keys->tested_refs.count; i++)
    {
      const struct ir_ref *ref = &keys->tested_refs.at[i];
      ir_value address = emit_with_constant (
          editor, IR_ADD,
          emit_as_size (editor, replay_value (&replay, ref->pointer)),
          ref->offset.min / 8);
      if (array->base)
        address = ir_emit_binary (
            editor, IR_SUBTRACT, address,
            emit_as_size (editor, replay_value (&replay, array->base)));
      /* The addresses at which REF would overlap a store.  */
      ir_value limits[SCAN_COUNT];
      for (enum scan_side side = SCAN_UP; side < SCAN_COUNT; side++)
        limits[side] = emit_with_constant (
            editor, IR_ADD,
            emit_with_constant (editor, IR_MULTIPLY,
                                emit_as_size (editor, position->cursors[side]),
                                array->scale),
            keys->store_limits[side]
                + (side == SCAN_UP ? 1 - ref->size / 8 : -1));
      add_rounds_exit (rounds,
                       emit_range_test (editor, address, limits[SCAN_UP],
                                        ir_emit_binary (editor, IR_SUBTRACT,
                                                        limits[SCAN_DOWN],
                                                        limits[SCAN_UP])),
                       rounds->resume, FAILURE_PROBABILITY);
    }
}

/* Add the tests from the restart edge to the rounds, and set the path of
   ROUNDS to the one on which they pass.  */

static void
add_entry_tests (struct rounds *rounds)
{
  ir_editor editor = rounds->editor;
  const struct graph_edge *edge = rounds->proof->restart_edge;
  const struct scan *scan
      = &rounds->loop
             ->scans[find_scan_side (rounds->loop, edge->source->loop)];
  size_t index = find_path_index (rounds->proof->swap_path, scan->header);
  ir_value start = ir_get_phi_argument (
               scan->cursor, rounds->proof->swap_path->edges[index - 1]->ir),
           stop = ir_get_phi_name (scan->cursor);
  rounds->restart_path = ir_split_edge (editor, edge->ir);
  ir_block join = ir_start_block_on_path (editor, rounds->restart_path);
  ir_edge path = ir_get_pred (join, 0);
  ir_insert_on_path (editor, path);
  /* GCC removes this test from the path on which the scan stops at once.  */
  path = add_conditional_path (
      editor, path, ir_emit_binary (editor, IR_NOT_EQUAL, start, stop), 0.5);
  for (size_t i = 0; i < rounds->state.count; i++)
    ir_emit_set (editor, rounds->state.at[i].variable,
                 rounds->state.at[i].name);
  /* First, as the length of a scan is unpredictable in a small partition.  */
  ir_value span = emit_position (rounds).span;
  path = add_conditional_path (
      editor, path,
      ir_emit_not (editor,
                   emit_with_constant (editor, IR_LESS, span,
                                       MIN_ENTRY_STEPS * llabs (scan->step))),
      ENTRY_PROBABILITY);
  path = add_conditional_path (
      editor, path,
      ir_emit_binary (editor, IR_LESS, span,
                      ir_emit_get (editor, rounds->resume_span)),
      0.5);
  ir_value length = emit_distance (editor, scan->step > 0 ? start : stop,
                                   scan->step > 0 ? stop : start);
  rounds->path = add_conditional_path (
      editor, path,
      emit_with_constant (editor, IR_LESS_EQUAL, length,
                          MAX_SHORT_SCAN * llabs (scan->step)),
      0.5);
}

/* Make the path of ROUNDS lead to the header of the loop through a new resume
   block, and end before that block.  */

static void
add_resume_block (struct rounds *rounds)
{
  ir_editor editor = rounds->editor;
  ir_block header = rounds->loop->header->ir;
  ir_edge back_edge = rounds->path, source = ir_get_pred (header, 0);
  /* The interrupted iteration starts again, even if no round has swapped.  */
  ir_reset_iteration_bounds (editor, header);
  ir_redirect_path (editor, back_edge, header);
  ir_copy_phi_arguments (editor, back_edge, source);
  rounds->resume = ir_start_block_on_path (editor, back_edge);
  ir_insert_on_path (editor, back_edge);
  for (size_t i = 0; i < rounds->state.count; i++)
    ir_set_phi_value (editor, rounds->state.at[i].name, back_edge,
                      ir_emit_get (editor, rounds->state.at[i].variable));
  rounds->path = ir_get_pred (rounds->resume, 0);
  ir_insert_on_path (editor, rounds->path);
}

/* Create the registers of ROUNDS.  */

static void
create_state (struct rounds *rounds)
{
  ir_editor editor = rounds->editor;
  const struct graph_block *header = rounds->loop->header;
  for (ir_stmt phi = ir_get_first_stmt (header->ir); phi && ir_is_phi (phi);
       phi = ir_get_next_stmt (phi))
    {
      ir_value name = ir_get_phi_name (phi);
      APPEND (rounds->state,
              (struct state_variable){
                  name,
                  ir_create_register (editor, ir_get_type (name), "state") });
    }
  rounds->resume_span
      = ir_create_register (editor, ir_get_index_type (), "resume_span");
  for (unsigned i = 0; i < header->pred_count; i++)
    if (!header->preds[i]->is_back)
      {
        ir_insert_on_edge (editor, header->preds[i]->ir);
        ir_emit_set (editor, rounds->resume_span,
                     ir_build_integer (ir_get_index_type (), MAX_SPAN));
      }
}

void
add_block_rounds (ir_editor editor, const struct partition_proof *proof)
{
  struct rounds rounds = { editor, proof, .loop = proof->keys.loop };
  /* The original loop is left with the long scans, so lay it out for those. */
  for (enum scan_side side = SCAN_UP; side < SCAN_COUNT; side++)
    FOR_EACH (const struct data_edge, skip, proof->skip_edges[side])
      if (!ir_has_profile ())
        ir_set_branch_probability (editor, skip->edge->ir, LOOP_PROBABILITY);
  create_state (&rounds);
  add_entry_tests (&rounds);
  add_resume_block (&rounds);
  struct position position = emit_position (&rounds);
  /* A cursor that starts at a bound, such as an unsigned 0, soon leaves it. */
  ir_emit_set (
      editor, rounds.resume_span,
      ir_emit_binary (editor, IR_SUBTRACT, position.span,
                      emit_with_constant (editor, IR_SHIFT_RIGHT,
                                          position.span, RETRY_SHIFT)));
  test_bounds (&rounds, &position);
  /* If another test fails, the original loop runs to its end.  */
  ir_emit_set (editor, rounds.resume_span,
               ir_build_zero (ir_get_index_type ()));
  test_span (&rounds, &position);
  test_overlaps (&rounds, &position);
  emit_rounds (&rounds);
}
