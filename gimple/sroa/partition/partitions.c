/* Dividing a variable into partitions, and those into replacements.

   1. Scalar summaries that share a byte are merged into a cluster, which
   becomes one partition.

   2. Each cluster is split into typed replacements.

   3. The ranges between clusters have only block accesses.  They are covered
   by members or, failing that, by words; if either takes too many replacements
   they stay in memory.

   The partitions then cover the variable in order and on byte boundaries, and
   no scalar access crosses from one to another.  */

#include "sroa/partition/partitions.h"
#include "sroa/partition/block-ranges.h"
#include "sroa/partition/lookup.h"
#include "sroa/partition/replacement-type.h"
#include "sroa/partition/split-points.h"
#include <stdlib.h>

/* Past these, bytes that are only passed through stay a block copy.  */
constexpr int MAX_BLOCK_MEMBERS = 4;
constexpr int MAX_BLOCK_WORDS = 6;

static int
compare_ranges (const void *first, const void *second)
{
  const struct partition *a = first, *b = second;
  return (a->begin > b->begin) - (a->begin < b->begin);
}

/* Split the cluster PARTITION of VARIABLE into replacements, or else demote it
   to memory and record the reason.  */

static void
choose_replacements (const struct variable *variable,
                     struct partition *partition)
{
  LIST (struct access_summary) overlapping = {};
  bool is_uniform = true, is_opaque = false;
  for (size_t i = 0; i < variable->summaries.count; i++)
    {
      const struct access_summary *summary = &variable->summaries.at[i];
      if (!overlaps (summary->begin, summary->end, partition->begin,
                     partition->end))
        continue;
      APPEND (overlapping, *summary);
      is_uniform &= summary->begin <= partition->begin
                    && summary->end >= partition->end;
      is_opaque |= summary->kind == SUMMARY_OPAQUE;
    }

  int64_t ends[MAX_REPLACEMENTS] = { partition->end };
  int count = is_uniform || is_opaque
                  ? 1
                  : choose_split_points (overlapping.at, overlapping.count,
                                         partition->begin, partition->end,
                                         ends, MAX_REPLACEMENTS);
  if (count < 0)
    partition->memory_reason = REASON_TOO_MANY_REPLACEMENTS;
  int64_t begin = partition->begin;
  for (int i = 0; i < count && !partition->memory_reason; begin = ends[i++])
    {
      ir_datatype type = choose_replacement_type (variable, begin, ends[i]);
      APPEND (partition->replacements,
              (struct replacement){ begin, ends[i], type, nullptr });
      if (!type)
        partition->memory_reason = REASON_NO_REGISTER_TYPE;
    }
  if (partition->memory_reason)
    partition->storage = STORAGE_MEMORY;
}

/* Set VARIABLE's partitions to the COUNT CLUSTERS and, by POLICY, the ranges
   between them.  Return the number of replacements in those ranges.  */

static size_t
cover_variable (const struct scan *scan, struct variable *variable,
                const struct partition *clusters, size_t count,
                struct block_policy policy)
{
  variable->partitions.count = 0;
  int64_t covered = 0;
  for (size_t i = 0; i < count; i++)
    {
      partition_block_range (scan, variable, covered, clusters[i].begin,
                             policy);
      APPEND (variable->partitions, clusters[i]);
      covered = clusters[i].end;
    }
  partition_block_range (scan, variable, covered, variable->info.bits, policy);

  size_t replacements = 0;
  FOR_EACH_PARTITION (partition, variable, 0, variable->info.bits)
    if (partition->is_block_only)
      replacements += partition->storage == STORAGE_MEMORY
                          ? MAX_REPLACEMENTS
                          : partition->replacements.count;
  return replacements;
}

void
form_partitions (const struct scan *scan, struct variable *variable)
{
  if (variable->summaries.count > MAX_SUMMARIES)
    {
      add_partition (variable, 0, variable->info.bits, STORAGE_MEMORY)
          ->memory_reason = REASON_TOO_MANY_SUMMARIES;
      return;
    }

  struct partition *clusters
      = POOL_NEW (struct partition, variable->summaries.count);
  size_t ranges = 0, count = 0;
  for (size_t i = 0; i < variable->summaries.count; i++)
    {
      const struct access_summary *summary = &variable->summaries.at[i];
      if (is_scalar_summary (summary))
        clusters[ranges++]
            = (struct partition){ .begin = summary->begin / 8 * 8,
                                  .end = (summary->end + 7) / 8 * 8,
                                  .storage = STORAGE_REGISTERS };
    }
  qsort (clusters, ranges, sizeof *clusters, compare_ranges);
  for (size_t i = 0; i < ranges; i++)
    if (count == 0 || clusters[i].begin >= clusters[count - 1].end)
      clusters[count++] = clusters[i];
    else if (clusters[i].end > clusters[count - 1].end)
      clusters[count - 1].end = clusters[i].end;
  for (size_t i = 0; i < count; i++)
    choose_replacements (variable, &clusters[i]);

  /* Before inlining, a word that joins unrelated members would hide them from
     the accesses that inlining brings.  */
  bool allows_bytes = scan->position != SROA_EARLY;
  if (cover_variable (scan, variable, clusters, count,
                      (struct block_policy){ true, allows_bytes })
          <= MAX_BLOCK_MEMBERS
      || (allows_bytes
          && cover_variable (scan, variable, clusters, count,
                             (struct block_policy){ false, true })
                 <= MAX_BLOCK_WORDS))
    return;
  FOR_EACH_PARTITION (partition, variable, 0, variable->info.bits)
    if (partition->is_block_only && partition->storage != STORAGE_NONE)
      {
        partition->storage = STORAGE_MEMORY;
        partition->memory_reason = REASON_ONLY_COPIED;
      }
}
