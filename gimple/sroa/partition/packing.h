/* Deciding which variables are passed in whole registers.  */

#ifndef SROAGSA_SROA_PARTITION_PACKING_H
#define SROAGSA_SROA_PARTITION_PACKING_H

#include "sroa/slice/model.h"

/* Return true if VARIABLE requires memory only to be passed or returned in
   registers, and GCC would assemble those in a stack slot.  */
bool should_pack (const struct scan *scan, const struct variable *variable);

#endif
