/* Loops, trip counts and branch probabilities.  */

#ifndef SROAGSA_IR_QUERY_LOOP_H
#define SROAGSA_IR_QUERY_LOOP_H

#include "ir/query/handles.h"

C_DECLS_BEGIN

/* Whether the function has a loop, as far as GCC has recorded.  */
bool ir_has_loops (void);

bool ir_has_nested_loops (void);

/* A parallel loop is one whose iterations a pragma declares to be independent.
   STMT may be in it at any depth.  */
bool ir_has_parallel_loops (void);
bool ir_is_in_parallel_loop (ir_stmt stmt);

/* Whether the header of some loop has only PHIs.  */
bool ir_has_empty_loop_header (void);

/* Whether a profile of real runs is behind the function's probabilities.  */
bool ir_has_profile (void);

/* From 0 to 1; negative if GCC has no idea.  */
double ir_get_edge_probability (ir_edge edge);

/* What __builtin_expect gives to the expected edge.  */
double ir_get_expected_probability (void);

/* The probability that STMT states if it calls
   __builtin_expect_with_probability; else a negative value.  */
double ir_get_stated_probability (ir_stmt stmt);

bool ir_is_block_cold (ir_block block);

/* Whether the target and the vectorizer's cost model allow for vectorizing a
   loop with an exit that depends on data.  */
bool ir_may_vectorize_searches (void);

/* Whether the vectorizer is on, with the cost model that -O2 implies.  */
bool ir_has_very_cheap_default_model (void);

/* Whether some loop must be vectorized, as by a pragma.  */
bool ir_has_forced_vector_loops (void);

/* A bound on the iterations of HEADER's loop; negative if none is known.  */
int64_t ir_get_iteration_bound (ir_block header);

/* Whether HEADER heads a loop without pragmas or asm labels that can be
   copied, and that no exception or abnormal edge enters or leaves.  */
bool ir_can_copy_loop (ir_block header);

struct ir_counted_loop
{
  int64_t max_trip_count; /* Of the body; negative if unknown.  */
  bool is_constant;       /* It takes that many, unless it leaves early.  */
  ir_stmt
      single_exit_condition; /* The branch of its exit, if it has just one.  */
  int64_t size;              /* In instructions, inner loops once.  */
  ir_loop outer;
  bool has_pragma; /* The user said how to unroll or vectorise it.  */
  bool has_calls;
  bool has_inner_loop;
  unsigned block_count;
  bool is_cold;
};

struct ir_counted_loop ir_count_loop (ir_loop loop);

/* If NAME is *INITIAL + *STEP * iteration, with constants, in the innermost
   loop of BLOCK, and BLOCK runs in every complete iteration, return true.  */
bool ir_get_constant_induction (ir_value name, ir_block block,
                                int64_t *initial, int64_t *step);

C_DECLS_END

#endif
