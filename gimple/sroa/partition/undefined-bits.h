/* Detecting replacements that would combine a possibly undefined value with
   other bits in one integer.  */

#ifndef SROAGSA_SROA_PARTITION_UNDEFINED_BITS_H
#define SROAGSA_SROA_PARTITION_UNDEFINED_BITS_H

#include "sroa/slice/model.h"

/* Return true if splitting VARIABLE as partitioned would do so.  */
bool joins_undefined_bits (const struct variable *variable);

#endif
