/* Keeping callers from relying on a body that the linker may discard.  */

#ifndef SROAGSA_EMIT_LINK_SAFETY_H
#define SROAGSA_EMIT_LINK_SAFETY_H

/* Record that the current function omits an allocation of its source.  */
void record_omitted_allocation (void);

/* Call these before and after GCC's dead code elimination, which deletes an
   allocation whose block is never read.  */
void begin_dead_code_elimination (void);
void end_dead_code_elimination (void);

/* Record the current function if it has inlined such a function or calls one,
   which may be a clone that only this unit has.  This runs before GCC derives
   anything from that call.  */
void inherit_omitted_allocations (void);

/* Whether callers may assume what the body of the current function shows.  */
bool may_callers_trust_body (void);

#endif
