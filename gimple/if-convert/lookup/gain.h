/* What a lookup saves over the branches of a decision.  */

#ifndef SROAGSA_IF_CONVERT_LOOKUP_GAIN_H
#define SROAGSA_IF_CONVERT_LOOKUP_GAIN_H

#include "if-convert/lookup/encoding.h"

/* Return the cycles that ENCODING saves in an average execution of DECISION,
   or 0 if it might lose.  */
double estimate_lookup_gain (const struct decision *decision,
                             const struct encoding *encoding);

/* Return the probability of OUTCOME of DECISION, by GCC's probabilities.  */
double get_outcome_probability (const struct decision *decision,
                                const struct outcome *outcome);

#endif
