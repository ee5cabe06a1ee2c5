/* Removing the unpredictable branches of Hoare's partition.  */

#ifndef SROAGSA_IF_CONVERT_PARTITION_BLOCK_PARTITION_H
#define SROAGSA_IF_CONVERT_PARTITION_BLOCK_PARTITION_H

/* Transform the current function.  If a scan keeps a temporary in memory, call
   SPLIT_TEMPORARIES first, unless that is null.  */
void add_block_partitions (void (*split_temporaries) (void));

#endif
