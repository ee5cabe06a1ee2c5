/* Proving that a Hoare loop visits every element between its cursors.  */

#ifndef SROAGSA_LEGALITY_OPEN_PATHS_H
#define SROAGSA_LEGALITY_OPEN_PATHS_H

#include "legality/scan-keys.h"

/* In steps: with a type that wraps, or with bounds, the proof holds only if
   both cursors start this far inside the range of their type.  */
constexpr int64_t CURSOR_MARGIN = 8;

/* A run-time test: the cursor of SIDE, plus OFFSET, has moved away from LIMIT
   in its own direction.  */
struct cursor_bound
{
  enum scan_side side;
  int64_t offset;
  ir_value limit;
};

/* A branch that depends on data.  */
struct data_edge
{
  const struct graph_edge *edge;
  struct edge_comparison cause;
};

struct edge_list
{
  const struct data_edge **at;
  size_t count;
};

/* A path that control can take while the loop is open.  */
struct open_path
{
  const struct loop_path *path;
  /* Its branches that depend on data, from each scan's test to the next
     header; and whether one is elsewhere, or follows a store.  */
  struct edge_list data_edges[SCAN_COUNT];
  bool has_other_data_edge;
  const struct graph_block *last_store; /* Null if it has none.  */
};

struct open_paths
{
  LIST (struct open_path) paths;
  LIST (struct scan_store) stores;
  LIST (struct cursor_bound) bounds; /* That PATHS rely on.  */
};

/* Fill RESULT, and return why the loop of KEYS may exit, skip an element or
   fail to advance while it is open.  */
struct rejection find_open_paths (const struct scan_keys *keys,
                                  struct open_paths *result);

#endif
