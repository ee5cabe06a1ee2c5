/* Giving a tail call a return statement of its own.  */

#ifndef SROAGSA_SROA_ENABLE_TAIL_RESULT_H
#define SROAGSA_SROA_ENABLE_TAIL_RESULT_H

#include "driver/driver.h"

/* This runs after GCC has chosen the tail calls.  */
extern const struct transform tail_result_transform;

#endif
