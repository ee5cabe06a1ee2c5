/* The objects that calls of the allocators create.  */

#ifndef SROAGSA_ANALYSIS_HEAP_OBJECTS_H
#define SROAGSA_ANALYSIS_HEAP_OBJECTS_H

#include "analysis/activation.h"

/* Evaluate STMT of ACTIVATION, which has the kind IR_FLOW_ALLOCATE.  */
void evaluate_allocation (struct escape_analysis *analysis,
                          struct memory_state *memory,
                          struct activation *activation,
                          const struct flow_stmt *stmt);

/* Likewise for IR_FLOW_REALLOCATE.  */
void evaluate_reallocation (struct escape_analysis *analysis,
                            struct memory_state *memory,
                            struct activation *activation,
                            const struct flow_stmt *stmt);

#endif
