/* The acyclic paths through a small loop, and values along one of them.  */

#ifndef SROAGSA_ANALYSIS_LOOP_PATHS_H
#define SROAGSA_ANALYSIS_LOOP_PATHS_H

#include "analysis/graph.h"
#include "ir/query/statement.h"
#include "support/pool.h"

/* It starts at the header, and ends with its first back edge or exit.  So it
   stands for any number of earlier iterations of each inner loop on it.  */
struct loop_path
{
  const struct graph *graph;
  const struct graph_block *header;
  const struct graph_edge **edges;
  size_t edge_count;
};

struct loop_path_list
{
  struct loop_path **at;
  size_t count;
};

/* Return the paths of the loop of HEADER, in the pool; none if there are too
   many, or if the loop is irreducible.  */
struct loop_path_list find_loop_paths (const struct graph *graph,
                                       const struct graph_block *header);

static inline const struct graph_edge *
get_last_edge (const struct loop_path *path)
{
  return path->edges[path->edge_count - 1];
}

/* Return the index of the edge of PATH that leaves BLOCK, or its edge count if
   there is none.  */
size_t find_path_index (const struct loop_path *path,
                        const struct graph_block *block);

/* Return the statement that defines VALUE in the loop of PATH, or null.  */
ir_stmt find_loop_definition (const struct loop_path *path, ir_value value);

/* Return the value that VALUE equals on PATH, looking through copies, and
   through PHIs other than those of loop headers.  */
ir_value resolve_on_path (const struct loop_path *path, ir_value value);

/* An edge is taken exactly if COMPARISON, a branch or an assignment, has
   OUTCOME.  */
struct edge_comparison
{
  ir_stmt comparison;
  bool outcome;
};

/* Return the condition of the two-way branch that EDGE leaves.  */
struct edge_comparison get_own_comparison (const struct graph_edge *edge);

/* Return what decides on PATH that the two-way branch takes EDGE.  That is its
   own condition, unless it tests a bool that a comparison in the loop has
   set.  */
struct edge_comparison find_edge_comparison (const struct loop_path *path,
                                             const struct graph_edge *edge);

/* Return true if VALUE is the same in all iterations of the loop of PATH,
   provided that the memory it is loaded from does not change.  */
bool is_invariant_expression (const struct loop_path *path, ir_value value);

/* Return the low bits of VALUE that TYPE has, sign-extended if IS_SIGNED.  */
int64_t wrap_to_type (int64_t value, ir_datatype type, bool is_signed);

/* The largest constant that a narrow PHI may have added to it when it is
   extended to the precision of addresses.  */
constexpr int64_t MAX_EXTENDED_OFFSET = 4;

/* BASE + SCALE * PHI + CONSTANT, in bytes for an address.  PHI is in a loop
   header, and the sum is exact if PHI + MAX_EXTENDED_OFFSET and
   PHI - MAX_EXTENDED_OFFSET do not wrap.  */
struct affine_value
{
  ir_stmt phi; /* Null if the value has no such form.  */
  int64_t scale, constant;
  /* At most one of these is set.  BASE is an invariant expression.  */
  ir_value base;
  ir_decl base_decl;
};

struct affine_value evaluate_affine (const struct loop_path *path,
                                     ir_value value);
struct affine_value evaluate_address (const struct loop_path *path,
                                      const struct ir_ref *ref);

/* Return true if VALUE is its PHI plus its constant.  */
static inline bool
is_offset_phi (struct affine_value value)
{
  return value.phi && value.scale == 1 && !value.base && !value.base_decl;
}

#endif
