/* Scalar replacement of aggregates: the entry point.  */

#ifndef SROAGSA_SROA_SROA_H
#define SROAGSA_SROA_SROA_H

/* Run scalar replacement at each of the positions of enum sroa_position.  */
void run_early_sroa (void);
void run_main_sroa (void);
void run_vectorized_sroa (void);
void run_post_loop_sroa (void);
void run_last_sroa (void);

#endif
