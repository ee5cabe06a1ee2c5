/* Applying the values that the escape analysis has found.  */

#ifndef SROAGSA_HEAP_TO_STACK_RESOLVE_H
#define SROAGSA_HEAP_TO_STACK_RESOLVE_H

#include "analysis/escape.h"
#include "driver/driver.h"

/* In ROOT, the current function, fold the branches that have one reachable
   edge.  This may leave unreachable blocks.  */
void resolve_branches (ir_editor editor, const struct activation *root);

/* The same, and make the resolved calls direct.  */
void resolve_control_flow (ir_editor editor, const struct activation *root);

/* The same, and it turns each dereference of a pointer with one possible
   target into a reference to that local.  */
extern const struct transform resolve_transform;

#endif
