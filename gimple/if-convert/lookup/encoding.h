/* The table that stands for a decision.  */

#ifndef SROAGSA_IF_CONVERT_LOOKUP_ENCODING_H
#define SROAGSA_IF_CONVERT_LOOKUP_ENCODING_H

#include "if-convert/lookup/decision.h"
#include "ir/edit/memory.h"

/* Exits with one destination, whose PHIs they give equal arguments or
   functions of the key.  */
struct outcome
{
  LIST (const struct keyed_edge *) exits;
};

struct encoding
{
  /* The second one has no exits if there is only one.  */
  struct outcome outcomes[2];
  /* Null, or what the entries of the first outcome are values of: a name that
     the decision defines, or a PHI of that outcome's destination.  */
  ir_value output;
  uint8_t sentinel; /* The entry of the second outcome.  */
  struct ir_lookup_table table;
};

/* Return the encoding of DECISION, in the pool.  Return null if it has over
   two outcomes, over one output, or values of over 16 bits.  */
const struct encoding *encode_decision (struct decision *decision);

#endif
