/* The pass that keeps members behind pointers in registers during loops.  */

#ifndef SROAGSA_LOOP_PROMOTION_PROMOTE_H
#define SROAGSA_LOOP_PROMOTION_PROMOTE_H

void promote_loop_members (void);

#endif
