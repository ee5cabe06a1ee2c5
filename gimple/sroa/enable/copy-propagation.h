/* Aggregate copy propagation: reading the source of a copy instead of the
   variable that it initializes.  */

#ifndef SROAGSA_SROA_ENABLE_COPY_PROPAGATION_H
#define SROAGSA_SROA_ENABLE_COPY_PROPAGATION_H

#include "driver/driver.h"

extern const struct transform copy_propagation_transform;

#endif
