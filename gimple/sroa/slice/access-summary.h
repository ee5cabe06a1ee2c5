/* Access summaries: the slices of a variable, and of the variables that it is
   copied to and from, reduced to what the choice of replacements needs.  */

#ifndef SROAGSA_SROA_SLICE_ACCESS_SUMMARY_H
#define SROAGSA_SROA_SLICE_ACCESS_SUMMARY_H

#include "ir/query/handles.h"

enum summary_kind
{
  SUMMARY_INTEGER, /* Pointers too.  */
  SUMMARY_FLOAT,
  SUMMARY_VECTOR,
  SUMMARY_OPAQUE,
  SUMMARY_BLOCK,        /* Copied to or from memory.  */
  SUMMARY_UNCONSTRAINED /* Filled, or copied between candidates.  */
};

struct access_summary
{
  enum summary_kind kind;
  int64_t begin, end;
  ir_datatype type;    /* Null for plain bytes.  */
  int64_t type_origin; /* Where that type starts; a block may be clipped.  */
  double reads, writes;
};

static inline bool
is_scalar_summary (const struct access_summary *summary)
{
  return summary->kind < SUMMARY_BLOCK;
}

#endif
