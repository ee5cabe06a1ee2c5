/* Recording branch outcomes, and judging whether a processor would have
   predicted them.  They count as predictable if the history nearly repeats
   with a short period.  A period of 1 covers a bias and long runs.

     for (period = 1; period <= MAX_PERIOD; period++)
       if (popcount ((history ^ history >> period) & WINDOW) <= tolerance)
         goto predictable;  */

#include "if-convert/adaptive/history.h"
#include "driver/options.h"
#include "ir/edit/emit.h"
#include "ir/edit/memory.h"
#include "ir/edit/path.h"
#include "ir/query/cfg.h"

/* Edges toggle the lowest bits.  An empty history has only the next bit set,
   and is full when that reaches the sign.  */
constexpr int EDGE_BIT_COUNT = 3;
constexpr int SAMPLE_COUNT = 63 - EDGE_BIT_COUNT;
constexpr int MAX_PERIOD = 16;
/* The bits that are complete, and have a complete one MAX_PERIOD above.  */
constexpr int WINDOW_BITS = SAMPLE_COUNT - (EDGE_BIT_COUNT - 1) - MAX_PERIOD;
/* One rare outcome gives two mismatches.  Random outcomes give half of
   WINDOW_BITS, and at most MAX_TOLERANCE for some period in 2% of tests.  */
constexpr int MIN_TOLERANCE = 4;
constexpr int MAX_TOLERANCE = 11;
constexpr double MISMATCHES_PER_MISPREDICTION = 1.2;

static ir_value
build_word (uint64_t value)
{
  return ir_build_integer (ir_get_unsigned_type (64), value);
}

static ir_value
emit_with_constant (ir_editor editor, enum ir_operator op, ir_value value,
                    uint64_t constant)
{
  return ir_emit_binary (editor, op, value, build_word (constant));
}

ir_decl
create_history (ir_editor editor)
{
  return ir_create_register (editor, ir_get_unsigned_type (64), "history");
}

void
emit_history_reset (ir_editor editor, ir_decl history)
{
  long count = options.adaptive_interval;
  if (!count || count > SAMPLE_COUNT)
    count = SAMPLE_COUNT;
  ir_emit_set (editor, history, build_word (UINT64_C (1) << (63 - count)));
}

void
emit_history_shift (ir_editor editor, ir_decl history)
{
  ir_emit_set (editor, history,
               emit_with_constant (editor, IR_SHIFT_LEFT,
                                   ir_emit_get (editor, history), 1));
}

void
emit_history_record (ir_editor editor, ir_decl history, unsigned edge_index)
{
  ir_emit_set (editor, history,
               emit_with_constant (editor, IR_XOR,
                                   ir_emit_get (editor, history),
                                   1U << edge_index % EDGE_BIT_COUNT));
}

ir_value
emit_is_history_full (ir_editor editor, ir_decl history)
{
  return ir_emit_binary (editor, IR_LESS, build_word (INT64_MAX),
                         ir_emit_get (editor, history));
}

void
emit_history_override (ir_editor editor, ir_decl history, ir_value value,
                       uint64_t limit)
{
  ir_value is_within = emit_with_constant (
      editor, IR_LESS_EQUAL,
      ir_emit_convert (editor, ir_get_unsigned_type (64), value), limit);
  ir_emit_set (editor, history,
               ir_emit_select (editor, is_within,
                               ir_emit_get (editor, history),
                               build_word (UINT64_C (1) << 63)));
}

/* GCC turns this sequence into an instruction where the target has one.  Its
   built-in function could become a call into libgcc.  */

static ir_value
emit_population_count (ir_editor editor, ir_value word)
{
  ir_value high = emit_with_constant (editor, IR_SHIFT_RIGHT, word, 1);
  word = ir_emit_binary (
      editor, IR_SUBTRACT, word,
      emit_with_constant (editor, IR_AND, high, UINT64_MAX / 3));
  high = emit_with_constant (editor, IR_SHIFT_RIGHT, word, 2);
  high = emit_with_constant (editor, IR_AND, high, UINT64_MAX / 5);
  word = ir_emit_binary (
      editor, IR_ADD,
      emit_with_constant (editor, IR_AND, word, UINT64_MAX / 5), high);
  word = ir_emit_binary (editor, IR_ADD, word,
                         emit_with_constant (editor, IR_SHIFT_RIGHT, word, 4));
  word = emit_with_constant (editor, IR_AND, word, UINT64_MAX / 17);
  word = emit_with_constant (editor, IR_MULTIPLY, word, UINT64_MAX / 255);
  return emit_with_constant (editor, IR_SHIFT_RIGHT, word, 56);
}

/* With adaptive-interval=, the results alternate.  */

static ir_edge
add_alternating_test (ir_editor editor, ir_edge path)
{
  ir_decl toggle = ir_create_register (editor, ir_get_bool_type (), "toggle");
  ir_insert_at_entry (editor);
  ir_emit_set (editor, toggle, ir_build_integer (ir_get_bool_type (), 1));
  ir_insert_on_path (editor, path);
  ir_value value = ir_emit_not (editor, ir_emit_get (editor, toggle));
  ir_emit_set (editor, toggle, value);
  return ir_add_side_exit (editor, path, value, ir_describe_edge (path).dest,
                           0.5);
}

ir_edge
add_history_test (ir_editor editor, ir_edge path, ir_decl history,
                  double break_even_rate)
{
  if (options.adaptive_interval)
    return add_alternating_test (editor, path);
  int tolerance
      = (int)(break_even_rate * MISMATCHES_PER_MISPREDICTION * WINDOW_BITS);
  tolerance = tolerance < MIN_TOLERANCE   ? MIN_TOLERANCE
              : tolerance > MAX_TOLERANCE ? MAX_TOLERANCE
                                          : tolerance;

  ir_decl period
      = ir_create_register (editor, ir_get_unsigned_type (64), "period");
  ir_insert_on_path (editor, path);
  ir_emit_set (editor, period, build_word (1));
  ir_block header = ir_start_block_on_path (editor, path);
  ir_insert_on_path (editor, path);
  ir_value word = ir_emit_get (editor, history),
           shift = ir_emit_get (editor, period);
  word = ir_emit_binary (editor, IR_XOR, word,
                         ir_emit_binary (editor, IR_SHIFT_RIGHT, word, shift));
  word = emit_with_constant (editor, IR_SHIFT_LEFT, word,
                             64 - WINDOW_BITS - (EDGE_BIT_COUNT - 1));
  word = emit_with_constant (editor, IR_SHIFT_RIGHT, word, 64 - WINDOW_BITS);
  ir_edge if_predictable = ir_add_side_exit (
      editor, path,
      emit_with_constant (editor, IR_LESS_EQUAL,
                          emit_population_count (editor, word), tolerance),
      ir_describe_edge (path).dest, 0.25);

  ir_insert_on_path (editor, path);
  shift = emit_with_constant (editor, IR_ADD, shift, 1);
  ir_emit_set (editor, period, shift);
  ir_add_side_exit (
      editor, path,
      emit_with_constant (editor, IR_LESS_EQUAL, shift, MAX_PERIOD), header,
      0.75);
  return if_predictable;
}
