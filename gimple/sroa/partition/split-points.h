/* Choosing where to split a cluster of overlapping accesses.  */

#ifndef SROAGSA_SROA_PARTITION_SPLIT_POINTS_H
#define SROAGSA_SROA_PARTITION_SPLIT_POINTS_H

#include "sroa/slice/access-summary.h"

constexpr int MAX_INTEGER_REPLACEMENT_BITS = 64;

/* Split the bits BEGIN to END, which contain every scalar one of the COUNT
   SUMMARIES.  Store the end of each replacement in ENDS, and return their
   number, or -1 if it exceeds CAPACITY.  A replacement wider than
   MAX_INTEGER_REPLACEMENT_BITS is exactly one of SUMMARIES.  */
int choose_split_points (const struct access_summary *summaries, size_t count,
                         int64_t begin, int64_t end, int64_t *ends,
                         int capacity);

#endif
