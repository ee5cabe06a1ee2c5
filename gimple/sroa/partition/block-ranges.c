/* Partitioning the ranges that have only block accesses.  */

#include "sroa/partition/block-ranges.h"
#include "ir/query/value.h"
#include "sroa/partition/lookup.h"
#include "sroa/partition/replacement-type.h"

constexpr int MAX_RANGE_BITS = 512; /* Its byte mask fits a uint64_t.  */
constexpr int VECTOR_BITS = 128;

struct block_only_range
{
  const struct scan *scan;
  struct variable *variable;
  int64_t begin, end;
  struct block_policy policy;
};

static uint64_t
get_byte_mask (const struct block_only_range *range, int64_t begin,
               int64_t end)
{
  begin = begin > range->begin ? begin : range->begin;
  end = end < range->end ? end : range->end;
  return ~(uint64_t)0 >> (64 - (end - begin) / 8)
                             << (begin - range->begin) / 8;
}

/* Return the mask of RANGE's bytes that hold data if TYPE starts at
   ORIGIN.  */

static uint64_t
get_data_bytes (const struct block_only_range *range, ir_datatype type,
                int64_t origin)
{
  struct ir_leaf leaves[MAX_LEAVES];
  int count = type ? ir_get_leaves (type, range->begin - origin,
                                    range->end - origin, leaves, MAX_LEAVES)
                   : -1;
  uint64_t mask
      = count < 0 ? get_byte_mask (range, range->begin, range->end) : 0;
  for (int i = 0; i < count; i++)
    mask |= get_byte_mask (range, origin + leaves[i].begin,
                           origin + leaves[i].end);
  return mask;
}

static bool
is_copied_out (const struct variable *variable)
{
  FOR_EACH (const struct slice, slice, variable->slices)
    if (slice->kind == SLICE_BLOCK && slice->reads)
      return true;
  return false;
}

/* Return the mask of RANGE's bytes that must be preserved.  Padding is dead
   only if it is padding in the type of every access, or if it is only passed
   in registers, where it becomes zero.  */

static uint64_t
get_live_bytes (const struct block_only_range *range)
{
  const struct variable *variable = range->variable;
  uint64_t all = get_byte_mask (range, range->begin, range->end);
  bool keeps_bytes = !variable->is_packed || is_copied_out (variable);
  if (keeps_bytes && range->scan->properties.initializes_padding)
    return all;
  uint64_t live = get_data_bytes (range, variable->info.type, 0);
  for (size_t i = 0; i < variable->summaries.count && live != all; i++)
    {
      const struct access_summary *summary = &variable->summaries.at[i];
      if (overlaps (summary->begin, summary->end, range->begin, range->end)
          && (summary->type || keeps_bytes)
          && (summary->type != variable->info.type
              || summary->type_origin != 0))
        live |= get_data_bytes (range, summary->type, summary->type_origin);
    }
  return live;
}

static void
add_block_partition (struct variable *variable, int64_t begin, int64_t end,
                     enum storage storage, ir_datatype type)
{
  struct partition *partition = add_partition (variable, begin, end, storage);
  partition->is_block_only = true;
  if (type)
    APPEND (partition->replacements,
            (struct replacement){ begin, end, type, nullptr });
}

/* Cover the bits BEGIN to END of RANGE with the widest integers and
   vectors.  */

static void
add_words (const struct block_only_range *range, int64_t begin, int64_t end)
{
  if (begin < end && !range->policy.allows_bytes)
    add_block_partition (range->variable, begin, end, STORAGE_MEMORY, nullptr);
  while (begin < end && range->policy.allows_bytes)
    {
      int64_t size = VECTOR_BITS;
      ir_datatype type
          = ir_get_vector_type (ir_get_unsigned_type (32), size / 32);
      if (!type || size > end - begin)
        {
          for (size = range->scan->properties.word_bits; size > end - begin;)
            size /= 2;
          type = ir_get_unsigned_type (size);
        }
      add_block_partition (range->variable, begin, begin + size,
                           STORAGE_REGISTERS, type);
      begin += size;
    }
}

/* Return the replacement type for the member of RANGE that starts at BEGIN,
   and set *END to its end; return null if there is none.  */

static ir_datatype
get_member_type (const struct block_only_range *range, int64_t begin,
                 int64_t *end)
{
  struct ir_leaf leaves[MAX_LEAVES];
  ir_datatype whole = range->variable->info.type;
  if (!range->policy.by_members
      || ir_get_leaves (whole, begin, begin + 8, leaves, MAX_LEAVES) < 1
      || leaves[0].begin != begin || leaves[0].end > range->end
      || !get_declared_type (whole, begin, leaves[0].end))
    return nullptr;
  *end = leaves[0].end;
  return choose_replacement_type (range->variable, begin, *end);
}

/* Partition RANGE into members, dead padding and words.  */

static void
partition_live_range (const struct block_only_range *range)
{
  uint64_t live = get_live_bytes (range);
  int64_t pending = range->begin; /* Where the pending run of bytes starts.  */
  for (int64_t at = range->begin, end; at < range->end; at = end)
    {
      end = at + 8;
      bool is_dead = range->policy.by_members
                         ? !(live & get_byte_mask (range, at, end))
                         : live == 0;
      ir_datatype type = is_dead ? nullptr : get_member_type (range, at, &end);
      if (!is_dead && !type)
        continue;
      add_words (range, pending, at);
      while (is_dead && end < range->end
             && !(live & get_byte_mask (range, end, end + 8)))
        end += 8;
      add_block_partition (range->variable, at, end,
                           is_dead ? STORAGE_NONE : STORAGE_REGISTERS, type);
      pending = end;
    }
  add_words (range, pending, range->end);
}

/* Return the first byte boundary after BEGIN where a summary of VARIABLE
   starts or ends, at most END.  */

static int64_t
find_range_end (const struct variable *variable, int64_t begin, int64_t end)
{
  for (size_t i = 0; i < variable->summaries.count; i++)
    {
      const struct access_summary *summary = &variable->summaries.at[i];
      int64_t boundary = summary->begin / 8 * 8 > begin
                             ? summary->begin / 8 * 8
                             : (summary->end + 7) / 8 * 8;
      if (boundary > begin && boundary < end)
        end = boundary;
    }
  return end;
}

static bool
is_written_and_read (const struct variable *variable, int64_t begin,
                     int64_t end)
{
  bool read = variable->is_captured, written = variable->is_captured;
  FOR_EACH (const struct slice, slice, variable->slices)
    if (overlaps (slice->begin, slice->end, begin, end))
      {
        read |= slice->reads;
        written |= slice->writes;
        if (read && written)
          break;
      }
  return read && written;
}

void
partition_block_range (const struct scan *scan, struct variable *variable,
                       int64_t begin, int64_t end, struct block_policy policy)
{
  while (begin < end)
    {
      const struct block_only_range range
          = { scan, variable, begin, find_range_end (variable, begin, end),
              policy };
      if (!is_written_and_read (variable, range.begin, range.end))
        add_block_partition (variable, range.begin, range.end, STORAGE_NONE,
                             nullptr);
      else if (range.end - range.begin > MAX_RANGE_BITS)
        add_block_partition (variable, range.begin, range.end, STORAGE_MEMORY,
                             nullptr);
      else
        partition_live_range (&range);
      begin = range.end;
    }
}
