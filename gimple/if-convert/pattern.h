/* Branches that cost so little as selects that they need neither a loop nor a
   sample.  These tests read only a few statements.  */

#ifndef SROAGSA_IF_CONVERT_PATTERN_H
#define SROAGSA_IF_CONVERT_PATTERN_H

#include "ir/query/handles.h"

/* Return true if both arms of BLOCK, which has two successors, start with the
   same kind of float operation or division.  */
bool has_parallel_arms (ir_block block);

/* Return true if BLOCK, which has two successors, orders two values and
   decides whether to exchange two.  */
bool is_compare_and_swap (ir_block block);

#endif
