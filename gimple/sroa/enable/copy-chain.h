/* Replacing a chain of copies through single-use variables by one copy.  */

#ifndef SROAGSA_SROA_ENABLE_COPY_CHAIN_H
#define SROAGSA_SROA_ENABLE_COPY_CHAIN_H

#include "driver/driver.h"

extern const struct transform copy_chain_transform;

#endif
