/* Adding and finding a variable's partitions and replacements.  */

#include "sroa/partition/lookup.h"

struct partition *
add_partition (struct variable *variable, int64_t begin, int64_t end,
               enum storage storage)
{
  APPEND (
      variable->partitions,
      (struct partition){ .begin = begin, .end = end, .storage = storage });
  return &variable->partitions.at[variable->partitions.count - 1];
}

struct partition *
find_partition (const struct variable *variable, int64_t offset)
{
  size_t low = 0, high = variable->partitions.count;
  while (high - low > 1)
    {
      size_t middle = (low + high) / 2;
      if (variable->partitions.at[middle].begin <= offset)
        low = middle;
      else
        high = middle;
    }
  return &variable->partitions.at[low];
}

struct replacement *
find_first_replacement (const struct variable *variable, int64_t from,
                        int64_t to)
{
  if (from >= to)
    return nullptr;
  FOR_EACH_PARTITION (partition, variable, from, to)
    for (size_t i = 0; partition->storage & STORAGE_REGISTERS
                       && i < partition->replacements.count;
         i++)
      if (overlaps (partition->replacements.at[i].begin,
                    partition->replacements.at[i].end, from, to))
        return &partition->replacements.at[i];
  return nullptr;
}

bool
has_storage (const struct variable *variable, enum storage storage)
{
  for (size_t i = 0; i < variable->partitions.count; i++)
    if (variable->partitions.at[i].storage & storage)
      return true;
  return false;
}
