/* Keeping the tail calls of a function whose addresses the plugin uses.  */

#ifndef SROAGSA_FIXUP_TAIL_POSITIONS_H
#define SROAGSA_FIXUP_TAIL_POSITIONS_H

/* Mark the locals that no callee can access, by GCC's first points-to analysis
   after inlining.  */
void mark_private_locals (void);

/* This runs just before GCC chooses the tail calls.  */
void end_private_locals (void);

#endif
