/* Replacing allocations by stack buffers.  */

#ifndef SROAGSA_HEAP_TO_STACK_BUFFERS_H
#define SROAGSA_HEAP_TO_STACK_BUFFERS_H

#include "driver/driver.h"

/* Its PASS_STATE is a struct frame_budget.  It discards the points-to sets. */
extern const struct transform buffer_transform;

#endif
