/* Accesses through a pointer that has several targets.  */

#ifndef SROAGSA_SROA_ENABLE_POINTER_MERGE_H
#define SROAGSA_SROA_ENABLE_POINTER_MERGE_H

#include "driver/driver.h"

extern const struct transform pointer_merge_transform;

#endif
