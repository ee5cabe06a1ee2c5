/* A small set of SSA names, for bounded walks back through definitions.  */

#ifndef SROAGSA_ANALYSIS_NAMES_H
#define SROAGSA_ANALYSIS_NAMES_H

#include "ir/query/statement.h"
#include "ir/query/value.h"

constexpr int MAX_NAMES = 48;

struct name_set
{
  int count;
  ir_value at[MAX_NAMES];
};

/* Add VALUE to NAMES if it is a new SSA name.  Return false if NAMES
   overflows.  */
static inline bool
add_name (struct name_set *names, ir_value value)
{
  int seen = 0;
  while (seen < names->count && names->at[seen] != value)
    seen++;
  if (seen < names->count || !ir_get_name_index (value))
    return true;
  if (names->count == MAX_NAMES)
    return false;
  names->at[names->count++] = value;
  return true;
}

/* Add the SSA inputs of STMT to NAMES.  Return false if NAMES overflows.  */
static inline bool
add_inputs (struct name_set *names, ir_stmt stmt)
{
  for (int i = 0; i < ir_get_input_count (stmt); i++)
    if (!add_name (names, ir_get_input (stmt, i)))
      return false;
  return true;
}

#endif
