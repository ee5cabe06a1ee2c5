/* Choosing the storage of each partition.  */

#ifndef SROAGSA_SROA_PARTITION_STORAGE_H
#define SROAGSA_SROA_PARTITION_STORAGE_H

#include "sroa/slice/model.h"

/* Set the storage of each partition of VARIABLE.  */
void choose_storage (struct variable *variable);
/* Demote to memory each opaque replacement of VARIABLE that a copy would have
   to split.  All candidates must have their storage.  */
void match_opaque_replacements (struct variable *variable);

#endif
