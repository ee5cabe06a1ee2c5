/* Replacing pointers that a loop permutes among variables, as in double
   buffering.  */

#ifndef SROAGSA_SROA_ENABLE_POINTER_SWAP_H
#define SROAGSA_SROA_ENABLE_POINTER_SWAP_H

#include "driver/driver.h"

extern const struct transform pointer_swap_transform;

#endif
