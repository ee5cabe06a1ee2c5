/* Unrolling the short counted loops that keep a local array in memory.  */

#ifndef SROAGSA_SROA_ENABLE_UNROLL_H
#define SROAGSA_SROA_ENABLE_UNROLL_H

#include "driver/driver.h"
#include "sroa/slice/model.h"

/* Return true if only loop counters index VARIABLE.  */
bool is_indexed_by_loop_counters (struct scan *scan,
                                  struct variable *variable);

/* The first has GCC unroll the loops at once.  The second leaves that to the
   next pass, which is GCC's own unroller.  */
extern const struct transform unroll_transform, late_unroll_transform;

#endif
