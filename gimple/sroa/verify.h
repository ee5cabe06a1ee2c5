/* Verifiers, for -fchecking.  */

#ifndef SROAGSA_SROA_VERIFY_H
#define SROAGSA_SROA_VERIFY_H

#include "sroa/slice/model.h"

/* Assert that a second walk over the operands finds no access without a slice
   in SCAN.  */
void verify_slices (struct scan *scan);

/* Assert that VARIABLE's partitions cover it, and that their replacements
   cover them with types of the right size.  */
void verify_partitions (const struct variable *variable);

#endif
