/* Whether a value is defined.

   GIMPLE has no freeze.  GCC may take any value for an undefined one, and then
   also for whatever is computed from it.  */

#ifndef SROAGSA_ANALYSIS_DEFINEDNESS_H
#define SROAGSA_ANALYSIS_DEFINEDNESS_H

#include "analysis/context.h"

/* In ascending order of risk.  */
enum definedness : uint8_t
{
  VALUE_DEFINED,
  /* It comes from memory or from a caller, so inlining or scalar replacement
     may show it to be undefined.  */
  VALUE_UNKNOWN,
  VALUE_MAYBE_UNDEFINED, /* On some path.  */
  VALUE_UNDEFINED
};

enum definedness get_definedness (const struct function_context *context,
                                  ir_value value);

/* These two test for the ends of that order.  They need no context, as they do
   not look through PHIs.  */
bool is_defined_value (ir_value value);
bool is_undefined_value (ir_value value);

/* Return true if a variable that is set on only some paths to BLOCK is used
   from there on.  -Wmaybe-uninitialized then matches the conditions of both,
   which new branches in BLOCK can keep it from doing.  */
bool is_partly_set_variable_live (const struct graph *graph,
                                  const struct graph_block *block);

#endif
