/* The part of a loop that can iterate without a barrier.

   A barrier is a statement that may synchronize, free memory, throw, or access
   memory in a way that no ir_ref describes: most calls, atomic and volatile
   accesses, and asm.  The region has the blocks of the loop that lie on a path
   from its header back to its header with no barrier.

   A straight region is like one iteration of a loop: it has no cycle, and its
   header dominates it.  */

#ifndef SROAGSA_ANALYSIS_LOOP_REGION_H
#define SROAGSA_ANALYSIS_LOOP_REGION_H

#include "analysis/graph.h"
#include "ir/query/statement.h"
#include "support/pool.h"
#include "support/reason.h"

constexpr size_t MAX_REGION_BLOCKS = 100;
constexpr size_t MAX_REGION_STMTS = 400;

enum region_access_kind : uint8_t
{
  ACCESS_LOAD,
  ACCESS_STORE,
  ACCESS_CLOBBER
};

/* One memory operand; a block copy has two.  */
struct region_access
{
  size_t index; /* In the ACCESSES of its region.  */
  enum region_access_kind kind;
  ir_stmt stmt;
  struct region_block *block;
  struct ir_ref ref;
  ir_value value; /* That is loaded or stored; null for a block.  */
};

struct region_block
{
  size_t index; /* In the BLOCKS of its region.  */
  struct graph_block *node;
  LIST (struct region_access *) accesses;
  size_t stmt_count;
  double frequency; /* Executions for each one of the header.  */
};

struct region_exit
{
  struct region_block *source;
  const struct graph_edge *edge;
  bool is_side_exit; /* It stays in the loop, and leads to a barrier.  */
};

struct loop_region
{
  struct graph_block *header;
  bool is_straight;
  LIST (struct region_block *) blocks;    /* In reverse postorder.  */
  LIST (struct region_access *) accesses; /* In the order of BLOCKS.  */
  /* Without those to __builtin_unreachable.  */
  LIST (struct region_exit *) exits;
  size_t stmt_count;
};

/* Return the region of HEADER's loop, which is reducible and can be copied; or
   null, with the cause in REJECTION.  */
struct loop_region *find_loop_region (struct graph_block *header,
                                      struct rejection *rejection);

/* Return the largest straight region of GRAPH that starts at HEADER, which is
   not a loop header, without the blocks that IS_EXCLUDED marks by ORDER; or
   null.  */
struct loop_region *find_straight_region (struct graph *graph,
                                          struct graph_block *header,
                                          const bool *is_excluded);

/* Return null if BLOCK is not in REGION.  */
struct region_block *find_region_block (const struct loop_region *region,
                                        ir_block block);

/* Return true if STMT is a barrier.  */
bool is_barrier (ir_stmt stmt);

/* Return the first barrier in BLOCK, or null.  */
ir_stmt find_barrier (ir_block block);

#endif
