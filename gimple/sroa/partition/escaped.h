/* Register promotion of a variable whose address escapes.  */

#ifndef SROAGSA_SROA_PARTITION_ESCAPED_H
#define SROAGSA_SROA_PARTITION_ESCAPED_H

#include "sroa/slice/model.h"

/* Return true if VARIABLE's scalar accesses are in loops and outweigh the
   calls that may write it.  */
bool is_escaped_promotion_profitable (const struct variable *variable);
/* Add a memory slice for each statement that may access VARIABLE after its
   address is captured.  */
void add_alias_slices (struct scan *scan, struct variable *variable);

/* Set the WRITE_BACK_MASK of each slice of VARIABLE.  Return the mask of
   partitions whose write-back could add a store visible to another thread.  */
uint64_t compute_write_backs (struct variable *variable);

#endif
