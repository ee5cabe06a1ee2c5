/* Unrolling short loops whose counter selects constants.  */

#ifndef SROAGSA_SROA_CONSTANT_UNROLL_H
#define SROAGSA_SROA_CONSTANT_UNROLL_H

#include "driver/driver.h"

extern const struct transform constant_unroll_transform;

#endif
