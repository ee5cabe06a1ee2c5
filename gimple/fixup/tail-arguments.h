/* Keeping a tail call from overwriting its own arguments.  */

#ifndef SROAGSA_FIXUP_TAIL_ARGUMENTS_H
#define SROAGSA_FIXUP_TAIL_ARGUMENTS_H

/* This runs after the last propagation of copies on GIMPLE.  */
void copy_indexed_tail_arguments (void);

#endif
