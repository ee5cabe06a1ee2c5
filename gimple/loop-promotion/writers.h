/* Inlining the small functions that write through a cursor into loops.  */

#ifndef SROAGSA_LOOP_PROMOTION_WRITERS_H
#define SROAGSA_LOOP_PROMOTION_WRITERS_H

/* After the early optimizations of a function, record whether it is a writer.
 */
void mark_writer (void);

/* Before GCC's interprocedural passes, inline writers in all functions.  */
void inline_writers (void);

#endif
