/* Choosing the register type of a replacement.  */

#ifndef SROAGSA_SROA_PARTITION_REPLACEMENT_TYPE_H
#define SROAGSA_SROA_PARTITION_REPLACEMENT_TYPE_H

#include "sroa/slice/model.h"

/* Return the type for the bits BEGIN to END of VARIABLE, or null if no
   register can hold them.  */
ir_datatype choose_replacement_type (const struct variable *variable,
                                     int64_t begin, int64_t end);

/* Return the type of the members of TYPE that occupy exactly the bits BEGIN to
   END, or null unless they all agree.  */
ir_datatype get_declared_type (ir_datatype type, int64_t begin, int64_t end);

#endif
