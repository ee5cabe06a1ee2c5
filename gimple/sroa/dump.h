/* Dumping a variable's slices, partitions and replacements.  */

#ifndef SROAGSA_SROA_DUMP_H
#define SROAGSA_SROA_DUMP_H

#include "sroa/slice/model.h"

/* Dump VARIABLE's slices, and its partitions or why it was rejected.  */
void dump_variable (const struct variable *variable);

#endif
