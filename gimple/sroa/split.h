/* Replacing variables by scalars.  */

#ifndef SROAGSA_SROA_SPLIT_H
#define SROAGSA_SROA_SPLIT_H

#include "driver/driver.h"
#include "sroa/slice/model.h"

/* The first takes the variables that nothing keeps in memory.  The second
   takes the parts of the others that can leave it.  */
extern const struct transform split_transform, partial_split_transform;

/* Plan the first transformation for SCAN, only for dumps and remarks.  */
void analyze_split (struct scan *scan);

/* Return true if VARIABLE, whose address escapes, is worth keeping in
   registers between the statements that may see it.  */
bool may_promote_escaped (const struct scan *scan,
                          const struct variable *variable);

#endif
