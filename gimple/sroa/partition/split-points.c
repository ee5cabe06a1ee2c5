/* Choosing where to split a cluster of overlapping accesses.

   Any access can be built from any replacements, so the choice affects only
   cost.  An access that crosses a split point needs shifts to join or split
   its value; one that ends inside a replacement needs shifts and masks.  */

#include "sroa/partition/split-points.h"

/* In instructions.  */
constexpr double INSERT_COST = 3;
constexpr double EXTRACT_COST = 1;
constexpr double JOIN_COST = 3;
constexpr double SPLIT_COST = 1;
/* A copy joins bit-fields that need no extension first.  */
constexpr double COPY_JOIN_COST = 2.5;
/* Bits move slowly between float and integer registers.  */
constexpr double FLOAT_PENALTY = 4;

struct cluster
{
  const struct access_summary *summaries;
  size_t count;
  int64_t begin, end;
};

#define FOR_EACH_SUMMARY(summary, cluster)                                    \
  for (const struct access_summary *summary = (cluster)->summaries;           \
       summary < (cluster)->summaries + (cluster)->count; summary++)

static bool
crosses_position (const struct access_summary *summary, int64_t position)
{
  return summary->begin < position && position < summary->end;
}

/* Return the first bound of a summary after POSITION, or CLUSTER's end.  */

static int64_t
find_next_boundary (const struct cluster *cluster, int64_t position)
{
  int64_t next = cluster->end;
  FOR_EACH_SUMMARY (summary, cluster)
  {
    if (summary->begin > position && summary->begin < next)
      next = summary->begin;
    if (summary->end > position && summary->end < next)
      next = summary->end;
  }
  return next;
}

/* Return the instructions saved by splitting CLUSTER at POSITION; may be
   negative.  */

static double
estimate_split_benefit (const struct cluster *cluster, int64_t position)
{
  double saved = 0;
  FOR_EACH_SUMMARY (summary, cluster)
  {
    double factor = summary->kind == SUMMARY_FLOAT ? FLOAT_PENALTY : 1;
    if (summary->begin == position || summary->end == position)
      /* Both bounds of a summary must be split points, so each gets part of
         the benefit.  */
      saved
          += factor * 0.75
             * (summary->writes * INSERT_COST + summary->reads * EXTRACT_COST);
    else if (!crosses_position (summary, position)
             || summary->kind == SUMMARY_UNCONSTRAINED
             || summary->kind == SUMMARY_VECTOR)
      continue;
    else if (summary->kind == SUMMARY_BLOCK && position % 8 == 0)
      saved -= position % MAX_INTEGER_REPLACEMENT_BITS == 0
                   ? 0
                   : (summary->reads + summary->writes) * SPLIT_COST / 2;
    else
      saved -= summary->reads
                   * (summary->kind == SUMMARY_BLOCK ? COPY_JOIN_COST
                                                     : JOIN_COST)
               + summary->writes * SPLIT_COST;
  }
  return saved;
}

/* Return true if WHOLE, a vector or wide integer in CLUSTER, is cheaper as one
   replacement.  */

static bool
should_keep_whole (const struct cluster *cluster,
                   const struct access_summary *whole)
{
  double lane_cost = 0, reads = 0, writes = 0;
  int64_t narrowest = whole->end - whole->begin;
  FOR_EACH_SUMMARY (summary, cluster)
  {
    int64_t size = summary->end - summary->begin;
    if (summary->begin <= whole->begin && summary->end >= whole->end)
      {
        if (summary->kind == SUMMARY_UNCONSTRAINED)
          continue;
        reads += summary->reads;
        writes += summary->writes;
        continue;
      }
    if (summary->end <= whole->begin || summary->begin >= whole->end)
      continue;
    if (whole->kind != SUMMARY_VECTOR
        || crosses_position (summary, whole->begin)
        || crosses_position (summary, whole->end)
        || (summary->kind == SUMMARY_VECTOR
            && size > MAX_INTEGER_REPLACEMENT_BITS))
      return false;
    lane_cost += summary->writes * 2 + summary->reads;
    narrowest = size < narrowest ? size : narrowest;
  }
  double split_count
      = (double)(whole->end - whole->begin) / (double)narrowest - 1;
  /* Prefer a vector if it is also written as a whole.  */
  double bias = writes > 0 ? 4 : 1;
  return lane_cost <= bias * split_count * (reads + writes);
}

/* Return the end of a summary at POSITION that is kept whole, or 0.  */

static int64_t
find_unsplit_end (const struct cluster *cluster, int64_t position)
{
  int64_t end = 0;
  FOR_EACH_SUMMARY (summary, cluster)
  if (summary->begin == position && summary->end > end
      && is_scalar_summary (summary)
      && (summary->kind == SUMMARY_VECTOR
          || summary->end - summary->begin > MAX_INTEGER_REPLACEMENT_BITS)
      && should_keep_whole (cluster, summary))
    end = summary->end;
  return end;
}

/* Return the end of the replacement of CLUSTER that starts at BEGIN.  */

static int64_t
find_replacement_end (const struct cluster *cluster, int64_t begin)
{
  int64_t end = find_unsplit_end (cluster, begin);
  if (end)
    return end;
  int64_t limit = begin + MAX_INTEGER_REPLACEMENT_BITS;
  for (end = find_next_boundary (cluster, begin); end <= limit;
       end = find_next_boundary (cluster, end))
    if (end == cluster->end || estimate_split_benefit (cluster, end) > 0
        || find_unsplit_end (cluster, end))
      return end;
  /* Too wide: split at a word boundary.  */
  int64_t origin = cluster->begin;
  return limit - (limit - origin) % MAX_INTEGER_REPLACEMENT_BITS;
}

int
choose_split_points (const struct access_summary *summaries, size_t count,
                     int64_t begin, int64_t end, int64_t *ends, int capacity)
{
  const struct cluster cluster = { summaries, count, begin, end };
  int replacements = 0;
  for (; begin < end; begin = ends[replacements++])
    {
      if (replacements == capacity)
        return -1;
      ends[replacements] = find_replacement_end (&cluster, begin);
    }
  return replacements;
}
