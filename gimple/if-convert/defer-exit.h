/* Moving a loop exit out of the arm of a branch, to behind its join.  */

#ifndef SROAGSA_IF_CONVERT_DEFER_EXIT_H
#define SROAGSA_IF_CONVERT_DEFER_EXIT_H

void defer_loop_exits (void);

#endif
