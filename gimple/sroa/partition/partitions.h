/* Dividing a variable into partitions and those into replacements.  */

#ifndef SROAGSA_SROA_PARTITION_PARTITIONS_H
#define SROAGSA_SROA_PARTITION_PARTITIONS_H

#include "sroa/slice/model.h"

/* Create the partitions of VARIABLE, whose summaries must be complete.  */
void form_partitions (const struct scan *scan, struct variable *variable);

#endif
