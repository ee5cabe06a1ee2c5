/* The exit condition at the end of a loop, as a bound on an induction
   variable.  */

#ifndef SROAGSA_IF_CONVERT_ADAPTIVE_BOUND_H
#define SROAGSA_IF_CONVERT_ADAPTIVE_BOUND_H

#include "if-convert/loop-body.h"

/* A value that stays within a constant of a PHI of the loop header, which
   moves in one direction by at most a constant in each iteration.  */
struct induction
{
  ir_stmt phi;
  int64_t step;          /* The largest move; never 0.  */
  bool is_unconditional; /* Every iteration moves.  */
  /* The value is that of PHI in the next iteration, and moves by 0 or STEP. */
  bool visits_each_step;
};

/* The loop continues while "VALUE RELATION LIMIT" and OTHER_CONDITION hold. */
struct loop_bound
{
  const struct graph_edge *stay_edge, *exit_edge;
  ir_value value, limit;
  unsigned relation;          /* A mask of enum ir_relation.  */
  struct induction induction; /* Of VALUE.  */
  ir_stmt limit_phi;          /* Null if LIMIT is invariant.  */
  ir_value other_condition;   /* May be null.  */
  bool is_other_negated;
};

/* Fill *BOUND and return true if BODY has one.  */
bool find_loop_bound (const struct loop_body *body, struct loop_bound *bound);

/* Return true if a PHI of the header of BODY is an induction variable.  */
bool has_induction (const struct loop_body *body);

/* Return true if a limit between the initial VALUE of BOUND and its LIMIT, a
   whole number of steps from the first, makes the loop exit no later.  */
bool is_limit_reducible (const struct loop_bound *bound);

#endif
