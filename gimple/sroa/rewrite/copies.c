/* Rewriting copies, fills and comparisons, one replacement at a time.

     v = *p;          v$a = MEM[p];  v$b = MEM[p + 4];
                      MEM <char[200]> [&v + 8] = MEM <char[200]> [p + 8];

   Every replacement is read before any is written, so the two sides may
   overlap.  Bytes that are in memory on both sides are copied as one block in
   between.  */

#include "sroa/rewrite/copies.h"
#include "emit/access.h"
#include "emit/defined.h"
#include "ir/edit/emit.h"
#include "ir/edit/memory.h"
#include "ir/edit/statement.h"
#include "sroa/partition/lookup.h"
#include "sroa/partition/split-points.h"
#include "sroa/rewrite/location.h"

typedef LIST (struct value_fragment) fragment_list;

struct transfer
{
  struct storage_location to, from;
  fragment_list to_replacements, to_memory;
  int64_t block_begin, block_end;
};

static int64_t
get_minimum (int64_t a, int64_t b)
{
  return a < b ? a : b;
}

/* Append the bits BEGIN to END of FROM to FRAGMENTS: as one value of TYPE or,
   if that is null, as integers.  */

static void
read_range (ir_editor editor, fragment_list *fragments,
            const struct storage_location *from, int64_t begin, int64_t end,
            ir_datatype type)
{
  for (int64_t stop; begin < end; begin = stop)
    {
      stop = type ? end
                  : get_minimum (end, begin + MAX_INTEGER_REPLACEMENT_BITS);
      APPEND (
          *fragments,
          (struct value_fragment){
              begin, stop, read_location (editor, from, begin, stop, type) });
    }
}

/* Whether VARIABLE is accessed as a word that crosses the bit OFFSET.  */

static bool
is_inside_word (const struct variable *variable, int64_t offset)
{
  for (size_t i = 0; i < variable->summaries.count; i++)
    {
      const struct access_summary *summary = &variable->summaries.at[i];
      if ((summary->kind == SUMMARY_INTEGER || summary->kind == SUMMARY_FLOAT)
          && summary->begin < offset && offset < summary->end
          && summary->end - summary->begin <= MAX_INTEGER_REPLACEMENT_BITS)
        return true;
    }
  return false;
}

/* Append the bits BEGIN to END of FROM to FRAGMENTS, split like the
   replacements of PARTITION.  Bit 0 is at offset ORIGIN of PARTITION's
   variable.  IS_FOR_MEMORY joins replacements that share a byte, and those of
   one member, whose load would wait for narrower stores.  */

static void
read_by_replacements (ir_editor editor, fragment_list *fragments,
                      const struct storage_location *from,
                      const struct partition *partition, int64_t origin,
                      int64_t begin, int64_t end, bool is_for_memory)
{
  for (size_t i = 0; i < partition->replacements.count && begin < end; i++)
    {
      const struct replacement *replacement = &partition->replacements.at[i];
      int64_t stop = get_minimum (replacement->end - origin, end);
      /* Bit-fields are stored a word at a time, not byte by byte.  */
      bool is_joined
          = is_for_memory && stop < end
            && (stop % 8 != 0
                || (replacement->begin % 8 != 0
                    && stop - begin != get_container_bits (stop - begin))
                || is_inside_word (from->variable, replacement->end));
      if (stop <= begin || is_joined)
        continue;
      bool is_whole = begin == replacement->begin - origin
                      && stop == replacement->end - origin;
      read_range (editor, fragments, from, begin, stop,
                  is_whole ? replacement->type : nullptr);
      begin = stop;
    }
}

static void
extend_block (struct transfer *transfer, int64_t begin, int64_t end)
{
  if (transfer->block_end == 0)
    transfer->block_begin = begin;
  transfer->block_end = end;
}

/* Add to TRANSFER the bits BEGIN to END, whose destination is memory.  */

static void
plan_memory_range (ir_editor editor, struct transfer *transfer, int64_t begin,
                   int64_t end)
{
  const struct storage_location *from = &transfer->from;
  if (!from->variable)
    {
      extend_block (transfer, begin, end);
      return;
    }
  FOR_EACH_PARTITION (partition, from->variable, from->offset + begin,
                      from->offset + end)
    {
      int64_t stop = get_minimum (partition->end - from->offset, end);
      if (partition->storage & STORAGE_MEMORY)
        extend_block (transfer, begin, stop);
      else if (partition->storage == STORAGE_REGISTERS)
        read_by_replacements (editor, &transfer->to_memory, from, partition,
                              from->offset, begin, stop, true);
      begin = stop;
    }
}

/* Emit the reads of TRANSFER, which has SIZE bits, and find its block.  */

static void
read_source (ir_editor editor, struct transfer *transfer, int64_t size)
{
  const struct storage_location *to = &transfer->to;
  int64_t begin = 0, memory_begin = 0;
  if (to->variable)
    FOR_EACH_PARTITION (partition, to->variable, to->offset, to->offset + size)
      {
        int64_t end = get_minimum (partition->end - to->offset, size);
        if (partition->storage & STORAGE_REGISTERS)
          read_by_replacements (editor, &transfer->to_replacements,
                                &transfer->from, partition, to->offset, begin,
                                end, false);
        if (!(partition->storage & STORAGE_MEMORY))
          {
            if (memory_begin < begin)
              plan_memory_range (editor, transfer, memory_begin, begin);
            memory_begin = end;
          }
        begin = end;
      }
  if (memory_begin < size)
    plan_memory_range (editor, transfer, memory_begin, size);
}

static void
write_destination (ir_editor editor, const struct transfer *transfer)
{
  for (size_t i = 0; i < transfer->to_memory.count; i++)
    write_memory (editor, &transfer->to, transfer->to_memory.at[i]);
  write_replacements (editor, &transfer->to, transfer->to_replacements.at,
                      transfer->to_replacements.count);
}

void
rewrite_copy (ir_editor editor, const struct use *use)
{
  const struct ir_stmt_info *info = &use->info;
  struct transfer transfer
      = { .to = get_operand_location (use, &info->to),
          .from = get_operand_location (use, &info->from) };
  if (info->kind == IR_FILL)
    transfer.from = (struct storage_location){ .fill = info->value };
  ir_insert_before (editor, use->stmt);
  read_source (editor, &transfer, info->to.size);

  int64_t begin = transfer.block_begin, size = transfer.block_end - begin;
  /* GCC's warnings must still see a deferred initialization of memory.  */
  bool keeps_stmt
      = size == info->to.size || (size > 0 && info->is_deferred_init);
  const struct access_proof *destination
      = prove_existing_access (info, &info->to);
  if (keeps_stmt)
    ir_insert_after (editor, use->stmt);
  else if (size > 0 && info->kind == IR_FILL)
    emit_fill (editor, destination, begin, size, info->value);
  else if (size > 0)
    emit_copy (editor, destination, begin,
               prove_existing_access (info, &info->from), begin, size,
               info->may_overlap);
  write_destination (editor, &transfer);
  if (info->is_deferred_init && !use->to->variable->info.has_no_warning)
    FOR_EACH_REPLACEMENT (replacement, use->to->variable, 0, info->to.size)
  ir_emit_deferred_init (editor, replacement->decl, use->stmt);
  if (!keeps_stmt)
    ir_remove_stmt (editor, use->stmt);
}

void
emit_write_back (ir_editor editor, const struct variable *variable,
                 const struct partition *partition)
{
  struct transfer transfer = { .to = get_variable_location (variable, 0) };
  /* choose_storage makes any other partition write through.  */
  if (variable->is_captured && partition->is_stored_before_write_backs)
    transfer.to.memory
        = prove_local_access (variable->decl, LOCAL_IS_SHARED_AND_STORED);
  read_by_replacements (editor, &transfer.to_memory, &transfer.to, partition,
                        0, partition->begin, partition->end, true);
  write_destination (editor, &transfer);
}

void
emit_reload (ir_editor editor, const struct variable *variable,
             const struct partition *partition)
{
  struct transfer transfer
      = { .to = get_variable_location (variable, 0),
          .from = { .memory = prove_variable_access (variable) } };
  read_by_replacements (editor, &transfer.to_replacements, &transfer.from,
                        partition, 0, partition->begin, partition->end, false);
  write_destination (editor, &transfer);
}

/* Return the sign of memcmp for the words A and B, or REST if they are
   equal.  */

static ir_value
emit_word_comparison (ir_editor editor, ir_value a, ir_value b, ir_value rest,
                      bool big_endian)
{
  ir_datatype type = ir_get_type (rest);
  if (!big_endian)
    {
      a = ir_emit_byte_swap (editor, a);
      b = ir_emit_byte_swap (editor, b);
    }
  ir_value less = ir_emit_binary (editor, IR_LESS, a, b);
  ir_value sign
      = ir_emit_select (editor, less, ir_build_integer (type, UINT64_MAX),
                        ir_build_integer (type, 1));
  return ir_emit_select (editor, ir_emit_binary (editor, IR_EQUAL, a, b), rest,
                         sign);
}

void
rewrite_comparison (ir_editor editor, const struct scan *scan,
                    const struct use *use)
{
  const struct ir_stmt_info *info = &use->info;
  const struct storage_location left = get_operand_location (use, &info->to);
  const struct storage_location right
      = get_operand_location (use, &info->from);
  ir_datatype type = ir_get_type (info->result);
  ir_datatype word = ir_get_unsigned_type (scan->properties.word_bits);
  ir_value result = ir_build_zero (info->equality_only ? word : type);
  ir_insert_before (editor, use->stmt);
  /* From the last chunk to the first, which takes precedence.  */
  for (int64_t end = info->to.size, begin; end > 0; end = begin)
    {
      begin = end - get_minimum (end & -end, scan->properties.word_bits);
      ir_value a = define_temporaries (
          editor, read_location (editor, &left, begin, end, nullptr));
      ir_value b = define_temporaries (
          editor, read_location (editor, &right, begin, end, nullptr));
      if (info->equality_only)
        result = ir_emit_binary (
            editor, IR_OR, result,
            ir_emit_convert (editor, word,
                             ir_emit_binary (editor, IR_XOR, a, b)));
      else
        result = emit_word_comparison (editor, a, b, result,
                                       scan->properties.big_endian);
    }
  if (info->equality_only)
    result = ir_emit_convert (
        editor, type,
        ir_emit_binary (editor, IR_NOT_EQUAL, result, ir_build_zero (word)));
  ir_replace_by_value (editor, use->stmt, result);
}
