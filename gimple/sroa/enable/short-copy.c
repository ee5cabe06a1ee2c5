/* Expanding memcpy and memset of run-time length into one or two words.

     w = 0;                    if (n >= 4)
     memcpy (&w, p, n);          w = u32 (p) | u32 (p + n - 4) << 8 * (n - 4);
                               else if (n != 0)
                                 w = p[0] | p[n / 2] << 8 * (n / 2)
                                     | p[n - 1] << 8 * (n - 1);

   Overlapping loads cover any length without reading past it.  The length is
   at most the capacity of the variable, or the call is undefined.  */

#include "sroa/enable/short-copy.h"
#include "emit/access.h"
#include "emit/defined.h"
#include "ir/edit/cfg.h"
#include "emit/defined.h"
#include "ir/edit/emit.h"
#include "ir/edit/memory.h"
#include "ir/edit/statement.h"
#include "sroa/enable/variable-plan.h"
#include "sroa/rewrite/location.h"

constexpr int WORD_BITS = 64;
constexpr int WORD_BYTES = 8;

/* The call being expanded.  WORDS are in the target's byte order.  */

struct expansion
{
  const struct ir_stmt_info *info;
  bool big_endian;
  ir_value length;
  ir_decl words[2];
};

static ir_value
build_word (uint64_t value)
{
  return ir_build_integer (ir_get_unsigned_type (WORD_BITS), value);
}

/* Return WORD shifted by COUNT bits, toward higher addresses if TO_HIGHER.  */

static ir_value
emit_address_shift (ir_editor editor, const struct expansion *expansion,
                    ir_value word, ir_value count, bool to_higher)
{
  return ir_emit_binary (editor,
                         to_higher != expansion->big_endian ? IR_SHIFT_LEFT
                                                            : IR_SHIFT_RIGHT,
                         word, count);
}

static ir_value
emit_multiply (ir_editor editor, ir_value value, uint64_t factor)
{
  return ir_emit_binary (editor, IR_MULTIPLY, value, build_word (factor));
}

/* Return a word that starts with BYTES bytes from offset POSITION of the
   source.  */

static ir_value
emit_partial_load (ir_editor editor, const struct expansion *expansion,
                   ir_value position, int64_t bytes)
{
  const struct ir_stmt_info *info = expansion->info;
  ir_value loaded
      = emit_indexed_load (editor, prove_existing_access (info, &info->from),
                           position, ir_get_unsigned_type (bytes * 8));
  ir_value word = unwrap_value (
      emit_defined_conversion (editor, ir_get_unsigned_type (WORD_BITS),
                               emit_defined_value (editor, loaded)));
  return expansion->big_endian
             ? ir_emit_binary (editor, IR_SHIFT_LEFT, word,
                               build_word (WORD_BITS - bytes * 8))
             : word;
}

/* Set the first word from loads of BYTES bytes at the COUNT POSITIONS.  */

static void
emit_overlapping_loads (ir_editor editor, const struct expansion *expansion,
                        const ir_value *positions, int count, int64_t bytes)
{
  ir_value sum = build_word (0);
  for (int i = 0; i < count; i++)
    sum = ir_emit_binary (
        editor, IR_OR, sum,
        emit_address_shift (
            editor, expansion,
            emit_partial_load (editor, expansion, positions[i], bytes),
            emit_multiply (editor, positions[i], 8), true));
  ir_emit_set (editor, expansion->words[0], sum);
}

static ir_value
emit_length_minus (ir_editor editor, const struct expansion *expansion,
                   uint64_t bytes)
{
  return ir_emit_binary (editor, IR_SUBTRACT, expansion->length,
                         build_word (bytes));
}

/* Branch on length >= MIN_LENGTH.  Continue on the true edge, and return the
   false edge.  */

static ir_edge
emit_length_test (ir_editor editor, const struct expansion *expansion,
                  uint64_t min_length)
{
  ir_edge if_true, if_false;
  ir_emit_branch (editor,
                  ir_emit_binary (editor, IR_LESS_EQUAL,
                                  build_word (min_length), expansion->length),
                  &if_true, &if_false);
  ir_insert_on_edge (editor, if_true);
  return if_false;
}

/* Load the words of EXPANSION for any length up to CAPACITY bytes.  */

static void
load_words (ir_editor editor, const struct expansion *expansion,
            int64_t capacity)
{
  if (capacity > WORD_BYTES)
    {
      ir_edge otherwise = emit_length_test (editor, expansion, WORD_BYTES + 1);
      ir_value last = emit_partial_load (
          editor, expansion, emit_length_minus (editor, expansion, WORD_BYTES),
          WORD_BYTES);
      ir_value overlap = ir_emit_binary (
          editor, IR_SUBTRACT, build_word (2 * WORD_BYTES), expansion->length);
      ir_emit_set (
          editor, expansion->words[0],
          emit_partial_load (editor, expansion, build_word (0), WORD_BYTES));
      ir_emit_set (editor, expansion->words[1],
                   emit_address_shift (editor, expansion, last,
                                       emit_multiply (editor, overlap, 8),
                                       false));
      ir_insert_on_edge (editor, otherwise);
    }
  if (capacity >= 4)
    {
      ir_edge otherwise = emit_length_test (editor, expansion, 4);
      const ir_value halves[]
          = { build_word (0), emit_length_minus (editor, expansion, 4) };
      emit_overlapping_loads (editor, expansion, halves, 2, 4);
      ir_insert_on_edge (editor, otherwise);
    }
  emit_length_test (editor, expansion, 1);
  const ir_value bytes[]
      = { build_word (0),
          ir_emit_binary (editor, IR_SHIFT_RIGHT, expansion->length,
                          build_word (1)),
          emit_length_minus (editor, expansion, 1) };
  emit_overlapping_loads (editor, expansion, bytes, 3, 1);
}

/* Return the mask of the bytes in word INDEX that the call does not write, in
   a destination of CAPACITY bytes.  */

static ir_value
emit_preserved_mask (ir_editor editor, const struct expansion *expansion,
                     int index, int64_t capacity)
{
  ir_value count = expansion->length;
  if (capacity > WORD_BYTES)
    {
      ir_value is_long
          = ir_emit_binary (editor, IR_LESS, build_word (WORD_BYTES), count);
      count = index ? ir_emit_select (
                          editor, is_long,
                          emit_length_minus (editor, expansion, WORD_BYTES),
                          build_word (0))
                    : ir_emit_select (editor, is_long, build_word (WORD_BYTES),
                                      count);
    }
  /* In two steps, as a shift by the whole word is undefined.  */
  ir_value half = emit_multiply (editor, count, 4);
  return emit_address_shift (editor, expansion,
                             emit_address_shift (editor, expansion,
                                                 build_word (UINT64_MAX), half,
                                                 true),
                             half, true);
}

/* Store word INDEX of EXPANSION into the variable of SLICE.  */

static void
merge_word (ir_editor editor, const struct expansion *expansion,
            const struct slice *slice, int index)
{
  const struct storage_location location
      = { .memory = prove_variable_access (slice->variable) };
  int64_t begin = slice->begin + (int64_t)index * WORD_BITS;
  int64_t end
      = begin + WORD_BITS < slice->end ? begin + WORD_BITS : slice->end;
  ir_datatype type = ir_get_unsigned_type (WORD_BITS);
  const struct value_fragment old[] = {
    { begin, end,
      unwrap_value (emit_defined_value (
          editor, read_location (editor, &location, begin, end, nullptr))) },
    { end, end + WORD_BITS, build_word (0) }
  };
  ir_value preserved = emit_preserved_mask (editor, expansion, index,
                                            (slice->end - slice->begin) / 8);
  ir_value added;
  if (expansion->info->kind == IR_COPY)
    added = ir_emit_get (editor, expansion->words[index]);
  else
    added
        = ir_emit_binary (editor, IR_AND,
                          read_location (editor,
                                         &(struct storage_location){
                                             .fill = expansion->info->value },
                                         0, WORD_BITS, type),
                          ir_emit_not (editor, preserved));
  const struct value_fragment merged
      = { begin, begin + WORD_BITS,
          ir_emit_binary (editor, IR_OR,
                          ir_emit_binary (editor, IR_AND,
                                          read_bits (editor, old, 2, begin,
                                                     begin + WORD_BITS, type),
                                          preserved),
                          added) };
  write_memory (
      editor, &location,
      (struct value_fragment){
          begin, end, read_bits (editor, &merged, 1, begin, end, nullptr) });
}

/* Replace the call of SLICE, which must satisfy can_expand_slice.  */

static void
expand_slice (ir_editor editor, const struct scan *scan,
              const struct slice *slice)
{
  const struct use *use = slice->use;
  ir_datatype type = ir_get_unsigned_type (WORD_BITS);
  ir_insert_before (editor, use->stmt);
  struct expansion expansion
      = { &use->info,
          scan->properties.big_endian,
          ir_emit_convert (editor, type, use->info.length),
          { nullptr } };
  int count = slice->end - slice->begin > WORD_BITS ? 2 : 1;
  if (use->info.kind == IR_COPY)
    {
      for (int i = 0; i < count; i++)
        {
          expansion.words[i]
              = ir_create_replacement (editor, type, nullptr, 0, 0, false);
          ir_emit_set (editor, expansion.words[i], build_word (0));
        }
      load_words (editor, &expansion, (slice->end - slice->begin) / 8);
      ir_insert_before (editor, use->stmt);
    }
  for (int i = 0; i < count; i++)
    merge_word (editor, &expansion, slice, i);
  ir_remove_stmt (editor, use->stmt);
}

static bool
can_expand_slice (const struct scan *scan, const struct slice *slice)
{
  const struct ir_stmt_info *info = &slice->use->info;
  int64_t size = slice->end - slice->begin;
  /* GCC warns of a certain overrun only while the call is there.  */
  return slice->writes && info->length && !info->may_throw
         && !info->from.is_opaque_access && slice->begin == slice->offset.min
         && size <= 2 * (int64_t)WORD_BITS && !must_reach_canary (scan, slice)
         && ir_get_minimum_at (info->length, slice->use->stmt)
                <= (uint64_t)size / 8;
}

static void
find_short_copies (const struct function_context *context,
                   struct plan_list *plans)
{
  struct scan *scan = context->pass_state;
  FOR_EACH (struct variable, variable, scan->variables)
    {
      bool is_resolvable = variable->memory_uses & USE_LENGTH
                           && !scan->properties.for_size
                           && has_only_memory_uses (variable, USE_LENGTH)
                           && !has_opaque_scalar (variable);
      FOR_EACH (const struct slice, slice, variable->slices)
        if (is_resolvable && slice->memory_use == USE_LENGTH)
          is_resolvable = can_expand_slice (scan, slice);
      if (is_resolvable)
        add_variable_plan (plans, variable, variable,
                           "expanded the copies of run-time length into");
    }
}

static void
expand_short_copies (ir_editor editor, const struct function_context *context,
                     const struct plan_list *plans)
{
  const struct scan *scan = context->pass_state;
  FOR_EACH_PLAN (const struct variable, variable, plans)
    FOR_EACH (const struct slice, slice, variable->slices)
      if (slice->memory_use == USE_LENGTH)
        expand_slice (editor, scan, slice);
}

const struct transform short_copy_transform = { .id = TRANSFORM_SHORT_COPY,
                                                .analyze = find_short_copies,
                                                .apply = expand_short_copies };
