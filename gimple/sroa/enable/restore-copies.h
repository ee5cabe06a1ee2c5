/* Restoring copies from integer loads and stores that only move bytes.  */

#ifndef SROAGSA_SROA_ENABLE_RESTORE_COPIES_H
#define SROAGSA_SROA_ENABLE_RESTORE_COPIES_H

#include "driver/driver.h"

extern const struct transform restore_copies_transform;

#endif
