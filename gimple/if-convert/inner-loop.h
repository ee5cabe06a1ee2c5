/* Making the common paths of a loop an inner loop.  */

#ifndef SROAGSA_IF_CONVERT_INNER_LOOP_H
#define SROAGSA_IF_CONVERT_INNER_LOOP_H

#include "analysis/graph.h"
#include "support/pool.h"

struct inner_loop
{
  /* Of one loop and not of its inner loops.  The first is its header.  */
  LIST (const struct graph_block *) blocks;
  const struct graph_edge *rare_edge; /* From a two-way branch among those.  */
};

/* Return false if a profile shows that the rare edge of LOOP is frequent.  */
bool may_be_rare (const struct inner_loop *loop);

/* Send the header of LOOP to a copy of its blocks.  The rare edge of the copy,
   and every edge to another block, leads to the originals.  So the same
   statements execute in the same order.  */
void add_inner_loop (ir_editor editor, const struct inner_loop *loop);

#endif
