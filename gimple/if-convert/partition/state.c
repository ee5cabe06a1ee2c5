/* The registers of the rounds, and the code that their entry shares with them.
 */

#include "if-convert/partition/state.h"
#include "emit/speculation.h"
#include "ir/edit/emit.h"
#include "ir/edit/memory.h"
#include "ir/edit/path.h"
#include "ir/query/branch.h"
#include "ir/query/cfg.h"
#include "ir/query/value.h"

ir_value
emit_with_constant (ir_editor editor, enum ir_operator op, ir_value value,
                    int64_t constant)
{
  ir_datatype type = ir_get_type (value);
  return emit_wrapping_binary (
      editor, op, type, value,
      ir_build_integer (ir_describe_type (type).kind == IR_POINTER
                            ? ir_get_index_type ()
                            : type,
                        constant));
}

ir_value
emit_as_size (ir_editor editor, ir_value value)
{
  return ir_emit_convert (editor, ir_get_wrapping_type (ir_get_index_type ()),
                          value);
}

ir_value
emit_distance (ir_editor editor, ir_value low, ir_value high)
{
  ir_datatype type = ir_get_index_type ();
  return ir_describe_type (ir_get_type (low)).kind == IR_POINTER
             ? ir_emit_convert (
                   editor, type,
                   ir_emit_binary (editor, IR_SUBTRACT, high, low))
             : emit_wrapping_binary (editor, IR_SUBTRACT, type, high, low);
}

ir_value
emit_range_test (ir_editor editor, ir_value value, ir_value low,
                 ir_value range)
{
  return ir_emit_binary (editor, IR_LESS_EQUAL,
                         ir_emit_binary (editor, IR_SUBTRACT, value, low),
                         range);
}

void
add_rounds_exit (struct rounds *rounds, ir_value condition, ir_block dest,
                 double probability)
{
  ir_add_side_exit (rounds->editor, rounds->path, condition, dest,
                    probability);
  ir_insert_on_path (rounds->editor, rounds->path);
}

ir_edge
add_conditional_path (ir_editor editor, ir_edge path, ir_value condition,
                      double probability)
{
  ir_edge taken = ir_add_side_exit (editor, path, condition,
                                    ir_describe_edge (path).dest, probability);
  ir_insert_on_path (editor, taken);
  return taken;
}

void
resume_unless (struct rounds *rounds, ir_value condition, double probability)
{
  add_rounds_exit (rounds, ir_emit_not (rounds->editor, condition),
                   rounds->resume, probability);
}

struct replay
load_state (const struct rounds *rounds)
{
  struct replay replay = { .editor = rounds->editor, .proof = rounds->proof };
  for (size_t i = 0; i < rounds->state.count; i++)
    set_replayed_value (
        &replay, rounds->state.at[i].name,
        ir_emit_get (rounds->editor, rounds->state.at[i].variable));
  return replay;
}

struct position
emit_position (const struct rounds *rounds)
{
  ir_editor editor = rounds->editor;
  struct replay replay = load_state (rounds);
  struct position position;
  for (enum scan_side side = SCAN_UP; side < SCAN_COUNT; side++)
    {
      const struct scan *scan = &rounds->loop->scans[side];
      position.cursors[side] = emit_with_constant (
          editor, IR_ADD,
          replay_value (&replay, ir_get_phi_name (scan->outer_cursor)),
          scan->entry_offset);
    }

  position.span
      = emit_with_constant (editor, IR_ADD,
                            emit_distance (editor, position.cursors[SCAN_UP],
                                           position.cursors[SCAN_DOWN]),
                            rounds->proof->keys.cursor_offset);
  return position;
}
