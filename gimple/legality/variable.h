/* Which variables may be replaced at all.  */

#ifndef SROAGSA_LEGALITY_VARIABLE_H
#define SROAGSA_LEGALITY_VARIABLE_H

#include "ir/query/variable.h"
#include "support/reason.h"

/* Return why the local of INFO, in a function with PROPERTIES, must stay as it
   is, or REASON_NONE.  */
enum reason_code
check_variable (const struct ir_variable_info *info,
                const struct ir_function_properties *properties);

/* The same for memory that is declared or accessed with TYPE.  */
enum reason_code check_type (ir_datatype type);

#endif
