/* Keeping the iterations of a loop from sharing a local in vector code.  */

#ifndef SROAGSA_FIXUP_PARALLEL_LOOPS_H
#define SROAGSA_FIXUP_PARALLEL_LOOPS_H

void check_parallel_loops (void);

#endif
