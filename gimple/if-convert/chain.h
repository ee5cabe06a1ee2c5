/* The dependency chains from one iteration of a loop to the next.  */

#ifndef SROAGSA_IF_CONVERT_CHAIN_H
#define SROAGSA_IF_CONVERT_CHAIN_H

#include "if-convert/conversion.h"
#include "if-convert/loop-body.h"

struct loop_timing
{
  /* Cycles in the longest chain, before and after the conversion.  */
  int with_branches, with_selects;
  /* Instructions outside the region that each iteration executes.  */
  int other_instruction_count;
  /* The condition compares with a value that the region either keeps or
     replaces by an unrelated one, as in a running maximum.  */
  bool is_min_max_reduction;
  /* The condition depends on a value that the region advances.  */
  bool has_loop_carried_condition;
  /* And it does so by halving a range, doubling an index or following one of
     several pointers, so that the loop has few iterations.  */
  bool is_search;
  bool is_binary_search; /* It halves a range.  */
  bool is_heap_descent;  /* It doubles an index, and the loop stores.  */
};

/* Measure BODY with and without CONVERSION, whose region is in it.  */
struct loop_timing measure_chains (const struct loop_body *body,
                                   const struct conversion *conversion);

#endif
