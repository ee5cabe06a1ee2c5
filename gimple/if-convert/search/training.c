/* A search is too short to sample, so its state lasts across calls.  One that
   ends where none of the previous four did is a miss: its branches are taken
   to have been mispredicted.

     if (counts.searches < 4096)
       {
         unsigned char digest = hash (lo, hi);
         counts.searches++;
         counts.misses += !contains (recent_digests, digest);
         recent_digests = recent_digests << 8 | digest;
       }

   Threads share the state without synchronization.  It only chooses between
   equivalent loops, so any value is correct, and the stores end with the
   training.  */

#include "if-convert/search/training.h"
#include "driver/options.h"
#include "ir/edit/emit.h"
#include "ir/edit/memory.h"
#include "ir/edit/path.h"
#include "ir/query/cfg.h"

enum state_word : uint8_t
{
  WORD_COUNTS, /* The misses above MISS_SHIFT, and the searches below.  */
  WORD_RECENT_DIGESTS
};

constexpr int MISS_SHIFT = 16;
constexpr uint32_t TRAINING_SEARCHES = 1 << 12;
/* Selects are about as fast as branches if a quarter of the searches miss.  */
constexpr uint32_t MISS_THRESHOLD = TRAINING_SEARCHES / 4;
constexpr double TRAINING_PROBABILITY = 0.001;

constexpr uint32_t HASH_MULTIPLIER = 0x9e3779b1;
constexpr uint32_t BYTE_LOW_BITS = UINT32_MAX / UINT8_MAX;

static ir_value
emit_with_constant (ir_editor editor, enum ir_operator op, ir_value value,
                    uint32_t constant)
{
  return ir_emit_binary (editor, op, value,
                         ir_build_integer (ir_get_type (value), constant));
}

ir_decl
create_training_state (ir_editor editor)
{
  return ir_create_static_words (editor, "__sroagsa_search");
}

ir_value
emit_prefers_branches (ir_editor editor, ir_decl state)
{
  uint32_t threshold
      = options.adaptive_interval ? options.adaptive_interval : MISS_THRESHOLD;
  return emit_with_constant (
      editor, IR_LESS, ir_emit_word_load (editor, state, WORD_COUNTS, true),
      threshold << MISS_SHIFT);
}

/* Emit an 8-bit hash of VALUES.  */

static ir_value
emit_digest (ir_editor editor, const bound_value_list *values)
{
  ir_datatype type = ir_get_unsigned_type (32);
  ir_value hash = ir_build_integer (type, 1);
  for (size_t i = 0; i < values->count; i++)
    hash = emit_with_constant (
        editor, IR_MULTIPLY,
        ir_emit_binary (editor, IR_ADD, hash,
                        ir_emit_convert (editor, type, values->at[i])),
        HASH_MULTIPLIER);
  return emit_with_constant (editor, IR_SHIFT_RIGHT, hash, 24);
}

/* Emit whether no byte of WORD equals DIGEST.  */

static ir_value
emit_is_absent (ir_editor editor, ir_value word, ir_value digest)
{
  ir_value difference = ir_emit_binary (
      editor, IR_XOR, word,
      emit_with_constant (editor, IR_MULTIPLY, digest, BYTE_LOW_BITS));
  ir_value borrows = ir_emit_binary (
      editor, IR_AND,
      emit_with_constant (editor, IR_SUBTRACT, difference, BYTE_LOW_BITS),
      emit_with_constant (editor, IR_XOR, difference, UINT32_MAX));
  return emit_with_constant (
      editor, IR_EQUAL,
      emit_with_constant (editor, IR_AND, borrows, BYTE_LOW_BITS << 7), 0);
}

void
add_training (ir_editor editor, ir_edge path, ir_decl state,
              const bound_value_list *values)
{
  ir_insert_on_path (editor, path);
  ir_value counts = ir_emit_word_load (editor, state, WORD_COUNTS, true);
  ir_value is_training = emit_with_constant (
      editor, IR_EQUAL,
      emit_with_constant (editor, IR_AND, counts, TRAINING_SEARCHES), 0);
  ir_insert_if (editor, path, is_training, TRAINING_PROBABILITY);

  ir_value digest = emit_digest (editor, values);
  /* To GCC the result of a volatile load may point anywhere.  If it were
     stored, every local of the function would escape.  */
  counts = ir_emit_word_load (editor, state, WORD_COUNTS, false);
  ir_value recent
      = ir_emit_word_load (editor, state, WORD_RECENT_DIGESTS, false);
  ir_value miss = ir_emit_convert (editor, ir_get_type (counts),
                                   emit_is_absent (editor, recent, digest));
  ir_emit_word_store (
      editor, state, WORD_COUNTS,
      ir_emit_binary (
          editor, IR_ADD, emit_with_constant (editor, IR_ADD, counts, 1),
          emit_with_constant (editor, IR_SHIFT_LEFT, miss, MISS_SHIFT)));
  ir_emit_word_store (
      editor, state, WORD_RECENT_DIGESTS,
      ir_emit_binary (editor, IR_OR, digest,
                      emit_with_constant (editor, IR_SHIFT_LEFT, recent, 8)));
}
