/* Proofs that the elements of a Hoare loop may be tested ahead of time.  */

#ifndef SROAGSA_LEGALITY_HOARE_PARTITION_H
#define SROAGSA_LEGALITY_HOARE_PARTITION_H

#include "analysis/context.h"
#include "legality/open-paths.h"

/* It holds from the header of the loop on, if the upward cursor is below the
   downward one there, their elements are a whole number of steps apart, and
   the bounds of OPEN and the run-time tests of KEYS pass.  */
struct partition_proof
{
  struct scan_keys keys;
  struct open_paths open;
  /* A scan steps past an element, and does nothing else, if it takes all of
     these edges.  They may be evaluated for any unvisited element.  */
  struct edge_list skip_edges[SCAN_COUNT];
  /* The iteration in which both scans stop at once.  While the loop is open,
     control takes it if neither skips, and if it takes GUARD_EDGES.  Those
     precede its stores.  */
  const struct loop_path *swap_path;
  struct edge_list guard_edges;
  /* The edge on which SWAP_PATH first leaves an inner loop.  No store precedes
     it, so the iteration may start again from there.  */
  const struct graph_edge *restart_edge;
};

/* Return the proof for LOOP, in the pool; or null, and set *REJECTION.  */
[[nodiscard]] const struct partition_proof *
prove_partition (const struct function_context *context,
                 const struct hoare_loop *loop, struct rejection *rejection);

#endif
