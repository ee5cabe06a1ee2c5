/* Repairing the live ranges of locals in transformed functions.  */

#ifndef SROAGSA_FIXUP_SCOPES_H
#define SROAGSA_FIXUP_SCOPES_H

/* Make GCC regard each local of the current function as live wherever a
   reused copy of its address may access it.  A transformation need not report
   the addresses that it moves: this finds them in any function that has
   IR_MARK_TRANSFORMED.  It runs after GCC has chosen the tail calls.  */
void extend_stack_lifetimes (void);

/* Likewise, but only at the calls that could become tail calls.  */
void guard_tail_calls (void);

#endif
