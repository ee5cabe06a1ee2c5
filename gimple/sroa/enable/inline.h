/* Inlining the hot calls that keep a local in memory.  */

#ifndef SROAGSA_SROA_ENABLE_INLINE_H
#define SROAGSA_SROA_ENABLE_INLINE_H

/* Record the facts about the current function's body that are needed where
   it is not available: in inline_hot_calls, and at its call sites.  */
void mark_function (void);

/* Inline more of the calls that keep locals in memory, in the whole unit.  */
void inline_hot_calls (void);

#endif
