/* Partitioning the ranges that have only block accesses.  */

#ifndef SROAGSA_SROA_PARTITION_BLOCK_RANGES_H
#define SROAGSA_SROA_PARTITION_BLOCK_RANGES_H

#include "sroa/slice/model.h"

/* How to cover a range that no scalar load or store accesses.  */
struct block_policy
{
  bool by_members; /* Else in words and vectors.  */
  bool allows_bytes;
};
/* Append to VARIABLE the partitions of the bits BEGIN to END, which have only
   block accesses, as POLICY directs.  */
void partition_block_range (const struct scan *scan, struct variable *variable,
                            int64_t begin, int64_t end,
                            struct block_policy policy);

#endif
