/* Sets of the objects of an escape analysis.  */

#ifndef SROAGSA_ANALYSIS_OBJECT_SET_H
#define SROAGSA_ANALYSIS_OBJECT_SET_H

#include "analysis/activation.h"

typedef LIST (const struct memory_object *) object_set;

bool contains_object (const object_set *set,
                      const struct memory_object *object);

/* Add the objects of ANALYSIS from which a member of SET is reachable.  */
void add_holders (const struct escape_analysis *analysis, object_set *set);

/* Whether an operand or the result of CALL, a statement of CALLER, is in a
   member of SET or may point to one.  */
bool passes_object (const struct activation *caller,
                    const struct ir_flow *call, const object_set *set);

#endif
