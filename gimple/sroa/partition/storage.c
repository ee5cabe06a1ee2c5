/* Choosing the storage of each partition.

   Around a statement that requires memory, a partition in registers is written
   back and reloaded.  If its stores write through, only the reloads are
   needed.  Or it stays in memory.  The cheapest of the three is chosen.  */

#include "sroa/partition/storage.h"
#include "ir/query/value.h"
#include "sroa/partition/escaped.h"
#include "sroa/partition/lookup.h"

/* A wide load stalls on the narrow stores that it spans.  */
constexpr double MISMATCH_FACTOR = 3;
/* A register that is live across calls and branches has a cost too.  */
constexpr double ESCAPED_MARGIN = 2;
constexpr double MARGIN = 1.01;

struct access_counts
{
  double loads, stores, write_backs, reloads;
  bool is_mismatched, requires_memory;
};

/* Add SLICE to ACCESS_COUNTS, which has an entry per partition of
   VARIABLE.  */

static void
count_slice (struct variable *variable, const struct slice *slice,
             struct access_counts *access_counts)
{
  double weight = slice->use->weight;
  FOR_EACH_PARTITION (partition, variable, slice->begin, slice->end)
    {
      size_t index = partition - variable->partitions.at;
      struct access_counts *sums = &access_counts[index];
      bool is_partial
          = slice->begin > partition->begin || slice->end < partition->end;
      if (slice->kind != SLICE_MEMORY)
        {
          sums->loads += slice->reads ? weight : 0;
          sums->stores += slice->writes ? weight : 0;
          sums->is_mismatched |= is_partial && slice->writes;
          partition->is_written |= slice->writes;
          continue;
        }
      if (variable->is_promoted_escaped ? slice->write_back_mask >> index & 1
                                        : !slice->overwrites || is_partial)
        sums->write_backs += weight;
      sums->reloads += slice->writes ? weight : 0;
      sums->requires_memory |= !variable->is_promoted_escaped
                               && slice->memory_use != USE_BY_VALUE;
    }
}

/* Return the storage for a partition of VARIABLE with the counts SUMS.
   MUST_WRITE_THROUGH excludes write-backs.  */

static enum storage
choose_cheapest_storage (const struct variable *variable,
                         const struct access_counts *sums,
                         bool must_write_through)
{
  if (sums->write_backs == 0 && sums->reloads == 0 && !variable->is_captured)
    return STORAGE_REGISTERS;
  if (sums->loads == 0 && !variable->is_promoted_escaped)
    return STORAGE_MEMORY;
  double memory_cost
      = sums->loads * (sums->is_mismatched ? MISMATCH_FACTOR : 1)
        + sums->stores;
  double margin = variable->is_promoted_escaped ? ESCAPED_MARGIN : MARGIN;
  if (!must_write_through && sums->write_backs < sums->stores)
    return (sums->write_backs + sums->reloads) * margin < memory_cost
               ? STORAGE_REGISTERS
               : STORAGE_MEMORY;
  return sums->stores + sums->reloads * margin < memory_cost ? STORAGE_BOTH
                                                             : STORAGE_MEMORY;
}

static void
demote_to_memory (struct partition *partition, enum reason_code reason)
{
  if (partition->storage & STORAGE_REGISTERS)
    {
      partition->storage = STORAGE_MEMORY;
      partition->memory_reason = reason;
    }
}

void
choose_storage (struct variable *variable)
{
  size_t count = variable->partitions.count, replacements = 0;
  struct partition *partitions = variable->partitions.at;
  for (size_t i = 0; i < count; i++)
    replacements += partitions[i].replacements.count;
  if (replacements > MAX_REPLACEMENTS
      || (variable->is_promoted_escaped && count > MAX_ESCAPED_PARTITIONS))
    {
      for (size_t i = 0; i < count; i++)
        demote_to_memory (&partitions[i], REASON_TOO_MANY_REPLACEMENTS);
      return;
    }
  if (variable->is_packed)
    return;

  uint64_t unsafe
      = variable->is_promoted_escaped ? compute_write_backs (variable) : 0;
  struct access_counts *access_counts = POOL_NEW (struct access_counts, count);
  FOR_EACH (const struct slice, slice, variable->slices)
    if (slice->reads || slice->writes)
      count_slice (variable, slice, access_counts);

  bool has_block_in_memory = false;
  for (size_t i = 0; i < count; i++)
    {
      struct partition *partition = &partitions[i];
      partition->is_stored_before_write_backs
          = variable->is_promoted_escaped && !(unsafe >> i & 1);
      if (partition->storage == STORAGE_REGISTERS)
        partition->storage
            = access_counts[i].requires_memory
                  ? STORAGE_MEMORY
                  : choose_cheapest_storage (variable, &access_counts[i],
                                             variable->is_promoted_escaped
                                                 && unsafe >> i & 1);
      has_block_in_memory
          |= partition->is_block_only && partition->storage & STORAGE_MEMORY;
    }
  /* One block copy then covers all block-only partitions.  */
  for (size_t i = 0; i < count && has_block_in_memory; i++)
    if (partitions[i].is_block_only)
      demote_to_memory (&partitions[i], REASON_NONE);
}

/* Return true if the other side of the copy SLICE can move the opaque
   REPLACEMENT as a whole.  */

static bool
has_counterpart (const struct slice *slice,
                 const struct replacement *replacement)
{
  const struct slice *peer = get_peer_slice (slice);
  if (!peer || !peer->variable->is_candidate)
    return true;
  int64_t shift = peer->begin - slice->begin;
  int64_t begin = replacement->begin + shift, end = replacement->end + shift;
  const struct partition *other = find_partition (peer->variable, begin);
  if (other->end < end)
    return false;
  return !(other->storage & STORAGE_REGISTERS)
         || (other->begin == begin && other->end == end
             && other->replacements.count == 1
             && ir_is_same_type (other->replacements.at[0].type,
                                 replacement->type));
}

void
match_opaque_replacements (struct variable *variable)
{
  FOR_EACH (const struct slice, slice, variable->links)
    FOR_EACH_PARTITION (partition, variable, slice->begin, slice->end)
      if (partition->storage & STORAGE_REGISTERS
          && ir_describe_type (partition->replacements.at[0].type).kind
                 == IR_OPAQUE
          && !has_counterpart (slice, &partition->replacements.at[0]))
        demote_to_memory (partition, REASON_NO_REGISTER_TYPE);
}
