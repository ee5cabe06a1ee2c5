/* Replacing PHIs by selects at the start of their block.  */

#ifndef SROAGSA_IF_CONVERT_IN_PLACE_H
#define SROAGSA_IF_CONVERT_IN_PLACE_H

#include "driver/driver.h"
#include "if-convert/conversion.h"

/* Return for each block, by order, why no region replaces its PHIs.  */
const struct rejection *
find_region_rejections (const struct function_context *context);

/* Add PHI as an output of CONVERSION, whose block it is in, or return why its
   select cannot be computed there.  DECISIONS is that block's thinned decision
   DAG.  */
struct rejection convert_phi_in_place (struct conversion *conversion,
                                       ir_stmt phi,
                                       const struct decision_dag *decisions);

extern const struct transform in_place_transform;

#endif
