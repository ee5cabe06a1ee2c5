/* A snapshot of the reachable control-flow graph, with its dominators,
   post-dominators and loops.  */

#ifndef SROAGSA_ANALYSIS_GRAPH_H
#define SROAGSA_ANALYSIS_GRAPH_H

#include "ir/query/handles.h"
#include "support/arena.h"

struct graph_edge
{
  ir_edge ir;
  struct graph_block *source, *dest;
  bool is_back; /* DEST dominates SOURCE.  */
};

/* A subtree, as an interval of preorder numbers.  */
struct subtree
{
  unsigned first, size;
};

struct graph_block
{
  ir_block ir;
  unsigned index; /* As in GCC's dumps.  */
  unsigned order; /* In reverse postorder.  */
  unsigned pred_count, succ_count;
  struct graph_edge **preds, *succs;

  struct graph_block *idom; /* Null for the entry.  */
  struct subtree dominated;
  struct graph_block *ipdom; /* Null if it is the virtual sink.  */

  /* The header of the innermost natural loop; a header's is itself.  */
  struct graph_block *loop;
  struct graph_block *outer_loop; /* Of a header.  */
  struct subtree inner_loops;     /* Of a header.  */

  /* The strongly connected component, named by its first block's order.  */
  unsigned component;
  /* The order of the last block up to here that a later block enters by a
     forward edge; 0 if there is none.  */
  unsigned last_irreducible;
  /* The blocks from IDOM to this one form an acyclic single-exit region.  */
  bool is_region_exit;
};

struct graph
{
  struct obstack arena; /* Also for what lives as long as the graph.  */
  unsigned block_count, edge_count, index_limit;
  struct graph_block *blocks; /* By order; the entry is first.  */
  struct graph_block **by_index;
  struct graph_edge *edges;
  bool has_loops;
};

/* Initialize GRAPH from the current function.  */
void init_graph (struct graph *graph);
void destroy_graph (struct graph *graph);

/* Return the snapshot of BLOCK, or null if it is unreachable.  */
struct graph_block *find_graph_block (const struct graph *graph,
                                      ir_block block);

static inline bool
subtree_contains (struct subtree outer, struct subtree inner)
{
  return inner.first - outer.first < outer.size;
}

static inline bool
dominates (const struct graph_block *above, const struct graph_block *block)
{
  return subtree_contains (above->dominated, block->dominated);
}

static inline bool
is_loop_header (const struct graph_block *block)
{
  return block->loop == block;
}

static inline bool
loop_contains (const struct graph_block *header,
               const struct graph_block *block)
{
  return block->loop
         && subtree_contains (header->inner_loops, block->loop->inner_loops);
}

/* Return the statement that defines VALUE in the loop of HEADER, or null.  */
ir_stmt find_definition_in_loop (const struct graph *graph,
                                 const struct graph_block *header,
                                 ir_value value);

/* Return true if BLOCK ends with a condition that is true or false.  */
bool is_two_way_branch (const struct graph_block *block);

/* EDGE leaves a block with two successors.  */
static inline const struct graph_edge *
get_other_edge (const struct graph_edge *edge)
{
  return &edge->source->succs[edge == edge->source->succs];
}

static inline bool
is_irreducible (const struct graph_block *block)
{
  return block->order && block->last_irreducible == block->order;
}

#endif
