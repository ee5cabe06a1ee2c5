/* Members that a loop only adds constants to.  */

#ifndef SROAGSA_ANALYSIS_COUNTERS_H
#define SROAGSA_ANALYSIS_COUNTERS_H

#include "analysis/members.h"

/* A value that is FACTOR * MEMBER + OFFSET, apart from a subtracted or
   subtracting value.  */
struct counter_use
{
  const struct member *member; /* Modified; null if there is no such form.  */
  int64_t factor, offset;
  /* It involves a conversion, a subtraction, a large constant or a load in the
     previous iteration.  */
  bool is_estimate;
  bool has_variable_offset; /* Something else is subtracted too.  */
};

/* The constants that the stores of a counter add; all zero for any other
   member.  */
struct counter_steps
{
  int64_t min, max; /* 0 if none is negative, or positive.  */
  bool is_variable;
};

struct counter_steps find_counter_steps (const struct member_table *table,
                                         const struct member *member);

struct counter_use find_counter_use (const struct member_table *table,
                                     ir_value value);

/* Return the largest step of MEMBER, if each of its stores adds a constant of
   the same sign to a value that was loaded from it; else 0.  */
int64_t get_counter_step (const struct member_table *table,
                          const struct member *member);

/* Return true if each store to MEMBER adds exactly a nonzero constant, of one
   sign, to a value that the same iteration has loaded from it.  */
bool is_strict_counter (const struct member_table *table,
                        const struct member *member);

#endif
