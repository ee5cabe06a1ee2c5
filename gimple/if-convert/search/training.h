/* Learning from the first searches of a process whether their keys vary.  */

#ifndef SROAGSA_IF_CONVERT_SEARCH_TRAINING_H
#define SROAGSA_IF_CONVERT_SEARCH_TRAINING_H

#include "if-convert/search/bounds.h"

/* Return the static variable for one search in the code.  */
ir_decl create_training_state (ir_editor editor);

/* Emit whether STATE shows no need for selects so far.  */
ir_value emit_prefers_branches (ir_editor editor, ir_decl state);

/* PATH leaves a search at the position that VALUES identify.  Make it record
   that in STATE, until the training is complete.  */
void add_training (ir_editor editor, ir_edge path, ir_decl state,
                   const bound_value_list *values);

#endif
