/* Expanding memcpy and memset of run-time length into one or two words.  */

#ifndef SROAGSA_SROA_ENABLE_SHORT_COPY_H
#define SROAGSA_SROA_ENABLE_SHORT_COPY_H

#include "driver/driver.h"

extern const struct transform short_copy_transform;

#endif
