/* Specializing a function for a callback that it calls in a loop.  */

#ifndef SROAGSA_SROA_ENABLE_CALLBACKS_H
#define SROAGSA_SROA_ENABLE_CALLBACKS_H

/* These run just before and just after GCC's interprocedural constant
   propagation.  */
void begin_callback_specialization (void);
void end_callback_specialization (void);

#endif
