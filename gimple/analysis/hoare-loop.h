/* The structure of a loop that partitions an array as Hoare's quicksort does.

   Two scans move towards each other.  Each is a cycle that tests the element
   at its cursor, which visits that element, and steps past it while the test
   passes.  The loop is open while an element between the cursors is
   unvisited.  */

#ifndef SROAGSA_ANALYSIS_HOARE_LOOP_H
#define SROAGSA_ANALYSIS_HOARE_LOOP_H

#include "analysis/loop-paths.h"

enum scan_side
{
  SCAN_UP,
  SCAN_DOWN,
  SCAN_COUNT
};

struct scan
{
  /* That of the loop itself, or of an inner loop.  */
  const struct graph_block *header;
  ir_stmt cursor; /* A PHI of HEADER.  */
  int64_t step;
  /* The PHI of the loop's header that is CURSOR less ENTRY_OFFSET.  */
  ir_stmt outer_cursor;
  int64_t entry_offset;
  /* The block whose branch visits an element.  */
  const struct graph_block *test;
};

struct hoare_loop
{
  const struct graph_block *header;
  LIST (const struct graph_block *) blocks;
  struct loop_path_list paths;
  struct scan scans[SCAN_COUNT];
};

/* Return the loop of HEADER, in the pool, if it has two scans with opposite
   steps; else null.  */
struct hoare_loop *find_hoare_loop (const struct graph *graph,
                                    const struct graph_block *header);

/* Return true if the loop of HEADER may be one whose scans keep a cursor or
   the result of a comparison in a local in memory.  */
bool has_variable_in_scan (const struct graph_block *header);

/* Return the side of the scan of LOOP that has HEADER, or SCAN_COUNT.  */
enum scan_side find_scan_side (const struct hoare_loop *loop,
                               const struct graph_block *header);

/* Return true if PATH ends by closing a cycle through no other header.  */
bool is_scan_cycle (const struct loop_path *path);

#endif
