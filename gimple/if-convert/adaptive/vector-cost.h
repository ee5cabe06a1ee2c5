/* A more permissive cost model for vectorizing the selects of adaptive loops.
 */

#ifndef SROAGSA_IF_CONVERT_ADAPTIVE_VECTOR_COST_H
#define SROAGSA_IF_CONVERT_ADAPTIVE_VECTOR_COST_H

#include "ir/query/handles.h"

/* Whether loops of the current function may get that model.  */
bool may_relax_vector_cost (void);

/* Give it to the loop of HEADER.  */
void relax_vector_cost (ir_editor editor, ir_block header);

/* Whether a loop of the current function has it.  If so, the next two must
   enclose the vectorizer.  */
bool has_relaxed_vector_cost (void);
void begin_relaxed_vectorization (void);
void end_relaxed_vectorization (void);

#endif
