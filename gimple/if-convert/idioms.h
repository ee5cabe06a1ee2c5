/* Branches that GCC's later passes handle better than selects.  */

#ifndef SROAGSA_IF_CONVERT_IDIOMS_H
#define SROAGSA_IF_CONVERT_IDIOMS_H

#include "if-convert/adaptive/loop-traits.h"
#include "if-convert/conversion.h"

/* Return why CONVERSION would hide something from GCC, or REASON_NONE.  LOOP
   is null outside a loop, and else has a body.  */
enum reason_code check_idioms (const struct conversion *conversion,
                               const struct loop_traits *loop);

#endif
