/* Replacing run-time indices into a small array.  */

#ifndef SROAGSA_SROA_ENABLE_INDEX_H
#define SROAGSA_SROA_ENABLE_INDEX_H

#include "driver/driver.h"

extern const struct transform index_transform;

#endif
