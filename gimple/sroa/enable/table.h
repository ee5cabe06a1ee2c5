/* Converting a local table of constants to read-only data.  */

#ifndef SROAGSA_SROA_ENABLE_TABLE_H
#define SROAGSA_SROA_ENABLE_TABLE_H

#include "driver/driver.h"

extern const struct transform table_transform;

#endif
