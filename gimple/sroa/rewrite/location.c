/* Reading and writing bit ranges in memory or in replacements.  */

#include "sroa/rewrite/location.h"
#include "emit/access.h"
#include "emit/defined.h"
#include "ir/edit/emit.h"
#include "ir/edit/memory.h"
#include "ir/query/cfg.h"
#include "sroa/partition/lookup.h"

constexpr int MAX_CHUNK_BITS = 64;

typedef LIST (struct value_fragment) fragment_list;

struct storage_location
get_variable_location (const struct variable *variable, int64_t offset)
{
  return (struct storage_location){ .variable = variable,
                                    .offset = offset,
                                    .memory
                                    = prove_variable_access (variable) };
}

struct storage_location
get_operand_location (const struct use *use, const struct ir_ref *ref)
{
  const struct slice *slice = ref == &use->info.to ? use->to : use->from;
  if (!slice || !slice->variable->is_candidate)
    return (struct storage_location){ .memory = prove_existing_access (
                                          &use->info, ref) };
  /* The statement itself stores the bytes that it writes through.  */
  return (struct storage_location){
    .variable = slice->variable,
    .offset = slice->begin,
    .memory = prove_local_access (slice->variable->decl,
                                  slice->writes ? LOCAL_IS_SHARED_AND_STORED
                                                : LOCAL_IS_SHARED)
  };
}

/* Whether one access of TYPE moves exactly the bits BEGIN to END.  */

static bool
is_one_access (int64_t begin, int64_t end, ir_datatype type)
{
  return type && begin % 8 == 0 && ir_describe_type (type).bits == end - begin
         && (ir_describe_type (type).precision == end - begin
             || ir_describe_type (type).precision == 1);
}

/* Append to FRAGMENTS loads of the bytes of REF that hold the bits BEGIN to
   END, and of no others.  Use TYPE if one load of it suffices.  */

static void
load_fragments (ir_editor editor, fragment_list *fragments,
                const struct access_proof *ref, int64_t begin, int64_t end,
                ir_datatype type)
{
  if (is_one_access (begin, end, type))
    {
      APPEND (*fragments,
              (struct value_fragment){ begin, end,
                                       emit_load (editor, ref, begin, type) });
      return;
    }
  end = (end + 7) / 8 * 8;
  for (int64_t at = begin / 8 * 8, stop; at < end; at = stop)
    {
      stop = get_chunk_end (at, end);
      APPEND (*fragments, (struct value_fragment){
                              at, stop,
                              emit_load (editor, ref, at,
                                         ir_get_unsigned_type (stop - at)) });
    }
}

/* Like load_fragments, but use one load for a bit-field if REF is large
   enough.  */

static void
load_widened (ir_editor editor, fragment_list *fragments,
              const struct access_proof *ref, int64_t begin, int64_t end,
              ir_datatype type)
{
  int64_t size = get_proven_ref (ref, MAY_LOAD)->size;
  int64_t first = begin / 8 * 8, word = get_container_bits (end - first);
  if ((begin % 8 == 0 && end % 8 == 0) || word > MAX_CHUNK_BITS || word > size)
    {
      load_fragments (editor, fragments, ref, begin, end, type);
      return;
    }
  first = first + word <= size ? first : size - word;
  load_fragments (editor, fragments, ref, first, first + word, nullptr);
}

static void
repeat_byte (ir_editor editor, fragment_list *fragments, ir_value byte,
             int64_t begin, int64_t end)
{
  ir_datatype word = ir_get_unsigned_type (MAX_CHUNK_BITS);
  ir_value value = ir_emit_binary (
      editor, IR_MULTIPLY,
      ir_emit_convert (
          editor, word,
          ir_emit_convert (editor, ir_get_unsigned_type (8), byte)),
      ir_build_integer (word, UINT64_MAX / 0xff));
  for (int64_t at = begin / 8 * 8; at < end; at += MAX_CHUNK_BITS)
    APPEND (*fragments,
            (struct value_fragment){ at, at + MAX_CHUNK_BITS, value });
}

/* Append to FRAGMENTS the bits BEGIN to END of LOCATION that are in
   PARTITION.  */

static void
read_partition (ir_editor editor, fragment_list *fragments,
                const struct storage_location *location,
                const struct partition *partition, int64_t begin, int64_t end)
{
  begin = begin > partition->begin ? begin : partition->begin;
  end = end < partition->end ? end : partition->end;
  FOR_EACH_REPLACEMENT (replacement, location->variable, begin, end)
  APPEND (*fragments,
          (struct value_fragment){ replacement->begin, replacement->end,
                                   ir_emit_get (editor, replacement->decl) });
  if (partition->storage == STORAGE_MEMORY)
    load_fragments (editor, fragments, location->memory, begin, end, nullptr);
  for (int64_t stop; partition->storage == STORAGE_NONE && begin < end;
       begin = stop)
    {
      stop = begin + MAX_CHUNK_BITS < end ? begin + MAX_CHUNK_BITS : end;
      APPEND (*fragments,
              (struct value_fragment){
                  begin, stop,
                  ir_build_zero (ir_get_unsigned_type (stop - begin)) });
    }
}

ir_value
read_location (ir_editor editor, const struct storage_location *location,
               int64_t begin, int64_t end, ir_datatype type)
{
  fragment_list fragments = {};
  begin += location->offset;
  end += location->offset;
  const struct variable *variable = location->variable;
  const struct partition *first
      = variable ? find_partition (variable, begin) : nullptr;
  int64_t byte;
  if (location->fill
          ? ir_get_integer_value (location->fill, &byte) && byte == 0
          : first && first->storage == STORAGE_NONE && first->end >= end)
    return ir_build_zero (type ? type : ir_get_unsigned_type (end - begin));

  if (location->fill)
    repeat_byte (editor, &fragments, location->fill, begin, end);
  else if (!variable)
    load_widened (editor, &fragments, location->memory, begin, end, type);
  else if (first->storage == STORAGE_MEMORY && first->end >= end)
    load_fragments (editor, &fragments, location->memory, begin, end, type);
  else
    FOR_EACH_PARTITION (partition, variable, begin, end)
      read_partition (editor, &fragments, location, partition, begin, end);
  return read_bits (editor, fragments.at, fragments.count, begin, end, type);
}

/* Write to REPLACEMENT the bits that it shares with COUNT adjacent
   FRAGMENTS.  */

static void
write_replacement (ir_editor editor, const struct replacement *replacement,
                   const struct value_fragment *fragments, size_t count)
{
  if (replacement->begin >= fragments[0].begin
      && replacement->end <= fragments[count - 1].end)
    {
      ir_emit_set (editor, replacement->decl,
                   read_bits (editor, fragments, count, replacement->begin,
                              replacement->end, replacement->type));
      return;
    }
  struct value_fragment whole = { replacement->begin, replacement->end,
                                  ir_emit_get (editor, replacement->decl) };
  for (size_t i = 0; i < count; i++)
    if (overlaps (replacement->begin, replacement->end, fragments[i].begin,
                  fragments[i].end))
      whole.value = write_bits (editor, whole, fragments[i]);
  ir_emit_set (editor, replacement->decl, whole.value);
}

void
write_replacements (ir_editor editor, const struct storage_location *location,
                    struct value_fragment *fragments, size_t count)
{
  for (size_t i = 0; i < count; i++)
    {
      fragments[i].begin += location->offset;
      fragments[i].end += location->offset;
    }
  /* Adjacent fragments may together cover a whole replacement.  */
  for (size_t first = 0, last; first < count; first = last + 1)
    {
      for (last = first; last + 1 < count
                         && fragments[last + 1].begin == fragments[last].end;)
        last++;
      int64_t begin = fragments[first].begin, end = fragments[last].end;
      FOR_EACH_REPLACEMENT (replacement, location->variable, begin, end)
      write_replacement (editor, replacement, &fragments[first],
                         last - first + 1);
    }
}

void
write_memory (ir_editor editor, const struct storage_location *location,
              struct value_fragment fragment)
{
  fragment.begin += location->offset;
  fragment.end += location->offset;
  fragment.value = define_temporaries (editor, fragment.value);
  if (is_one_access (fragment.begin, fragment.end,
                     ir_get_type (fragment.value)))
    {
      emit_store (editor, location->memory, fragment.begin, fragment.value);
      return;
    }
  for (int64_t at = fragment.begin, stop; at < fragment.end; at = stop)
    {
      stop = get_chunk_end (at, fragment.end);
      emit_store (editor, location->memory, at,
                  read_bits (editor, &fragment, 1, at, stop, nullptr));
    }
}

void
emit_after_slice (ir_editor editor, const struct slice *slice,
                  void (*emit) (ir_editor, const struct slice *, const void *),
                  const void *data)
{
  ir_stmt stmt = slice->use->stmt;
  if (!stmt || !ir_ends_block (stmt))
    {
      if (stmt)
        ir_insert_after (editor, stmt);
      else
        ir_insert_at_entry (editor);
      emit (editor, slice, data);
      return;
    }
  ir_block block = ir_get_block (stmt);
  for (unsigned i = 0; i < ir_get_succ_count (block); i++)
    if (!slice->overwrites || !ir_describe_edge (ir_get_succ (block, i)).is_eh)
      {
        ir_insert_on_edge (editor, ir_get_succ (block, i));
        emit (editor, slice, data);
      }
}
