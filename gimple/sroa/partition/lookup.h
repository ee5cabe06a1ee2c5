/* Adding and finding a variable's partitions and replacements.  */

#ifndef SROAGSA_SROA_PARTITION_LOOKUP_H
#define SROAGSA_SROA_PARTITION_LOOKUP_H

#include "sroa/slice/model.h"

constexpr int MAX_SUMMARIES = 512;
constexpr int MAX_REPLACEMENTS = 128;
/* Past this many members, a range counts as plain bytes.  */
constexpr int MAX_LEAVES = 64;
constexpr int MAX_ESCAPED_PARTITIONS = 64;

#define FOR_EACH_PARTITION(partition, variable, from, to)                     \
  for (struct partition *partition = find_partition (variable, from);         \
       partition < (variable)->partitions.at + (variable)->partitions.count   \
       && partition->begin < (to);                                            \
       partition++)

#define FOR_EACH_REPLACEMENT(replacement, variable, from, to)                 \
  for (struct replacement *replacement                                        \
       = find_first_replacement (variable, from, to);                         \
       replacement;                                                           \
       replacement = find_first_replacement (variable, replacement->end, to))

struct partition *add_partition (struct variable *variable, int64_t begin,
                                 int64_t end, enum storage storage);

/* Return the partition of VARIABLE that contains the bit OFFSET.  */
struct partition *find_partition (const struct variable *variable,
                                  int64_t offset);

/* Return the first replacement of VARIABLE that is in registers and overlaps
   the bits FROM to TO, or null.  */
struct replacement *find_first_replacement (const struct variable *variable,
                                            int64_t from, int64_t to);

bool has_storage (const struct variable *variable, enum storage storage);

#endif
