/* A prediction of what GCC's vectorizer will do with a loop.  */

#ifndef SROAGSA_IF_CONVERT_ADAPTIVE_VECTORIZABLE_H
#define SROAGSA_IF_CONVERT_ADAPTIVE_VECTORIZABLE_H

#include "analysis/context.h"
#include "if-convert/adaptive/bound.h"

enum vectorization : uint8_t
{
  VECTORIZATION_UNLIKELY,
  VECTORIZATION_POSSIBLE, /* Its cost model decides.  */
  VECTORIZATION_LIKELY    /* Cheap operations on one width.  */
};

/* Predict it for BODY, with its branches as selects.  BOUND may be null.  */
enum vectorization predict_vectorization (
    const struct function_context *context, const struct loop_body *body,
    const struct loop_bound *bound, bool allows_alias_checks);

constexpr int MIN_LANE_COUNT = 4;

/* Return the iterations of BODY in one vector iteration, or MIN_LANE_COUNT if
   that is more.  */
int estimate_lane_count (const struct loop_body *body);

#endif
