/* Small edits that support the transformations of a scan.  */

#ifndef SROAGSA_SROA_AUXILIARY_H
#define SROAGSA_SROA_AUXILIARY_H

#include "driver/driver.h"

/* Keep GCC's SRA from the variables that a later position handles better.  */
extern const struct transform disable_gcc_sra_transform;

/* After a transformation that frees variables from memory, keep GCC from
   reporting their replacements as maybe uninitialized.  */
extern const struct transform suppress_warnings_transform;

/* Remove the scalar loads that the vectorizer has replaced.  */
extern const struct transform dead_code_transform;

#endif
