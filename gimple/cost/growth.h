/* Limits on the code that the plugin adds to a translation unit.  Sizes are in
   instructions.  */

#ifndef SROAGSA_COST_GROWTH_H
#define SROAGSA_COST_GROWTH_H

#include <stddef.h>
#include <stdint.h>

/* Return BASE plus PERCENT of the size of the unit, as a limit for inlining.
   This works in interprocedural passes only.  */
int64_t compute_inlining_limit (int64_t base, int64_t percent);

/* Raise the allowance for copies of loops in proportion to the size of the
   current function.  */
void add_copy_allowance (void);

/* If copies of GROWTH instructions keep the unit within BASE plus that
   allowance, count them and return true.  */
[[nodiscard]] bool reserve_copy_growth (size_t growth, long base);

#endif
