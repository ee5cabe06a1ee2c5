/* How integers and addresses evolve in a loop region, on the assumption that
   only their own stores modify a given set of members.

   GCC's scalar evolutions cannot answer this before the members are SSA names,
   and know no step that differs between paths.  */

#ifndef SROAGSA_ANALYSIS_EVOLUTION_H
#define SROAGSA_ANALYSIS_EVOLUTION_H

#include "analysis/context.h"
#include "analysis/linear-form.h"
#include "analysis/members.h"

struct evolution;

struct evolution *compute_evolution (const struct function_context *context,
                                     const struct member_table *table,
                                     member_set members);

/* These return null if there is no form.  VALUE is used in the region, and REF
   is accessed there.  */
const struct linear_form *get_value_form (struct evolution *evolution,
                                          ir_value value);
const struct linear_form *get_address_form (struct evolution *evolution,
                                            const struct ir_ref *ref);

/* The unsigned integer type of addresses.  */
ir_datatype get_address_type (void);

#endif
