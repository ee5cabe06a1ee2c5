/* Replacing a loop by versions with branches and with selects.  */

#ifndef SROAGSA_IF_CONVERT_ADAPTIVE_VERSION_H
#define SROAGSA_IF_CONVERT_ADAPTIVE_VERSION_H

#include "if-convert/adaptive/loop-traits.h"
#include "if-convert/locality.h"
#include "if-convert/loop-copy.h"

struct adaptive_loop
{
  struct versioned_loop base;
  const struct loop_traits *traits;
  double iteration_cycles; /* With predicted branches.  */
  double break_even_rate;  /* Mispredictions per iteration.  */
  /* A sample chooses the branches if one of these passes its limit.  */
  scattered_index_list scattered_indices;
};

/* The CONNECT of an adaptive loop.  */
void connect_adaptive_loop (ir_editor editor,
                            const struct versioned_loop *base);

#endif
