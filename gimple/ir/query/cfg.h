/* Blocks, edges and the order of statements.  */

#ifndef SROAGSA_IR_QUERY_CFG_H
#define SROAGSA_IR_QUERY_CFG_H

#include "ir/query/handles.h"

C_DECLS_BEGIN

struct ir_block_info
{
  unsigned index; /* As in GCC's dumps; below ir_get_block_limit ().  */
  unsigned pred_count, succ_count;
  ir_loop loop; /* The innermost one, or null.  */
  unsigned loop_depth;
  bool is_loop_header;
  /* Runs per call of the function; negative before GCC has estimated it.  */
  double frequency;
};

struct ir_edge_info
{
  ir_block source, dest;
  unsigned dest_index; /* Its index in DEST's edges and PHI arguments.  */
  bool is_eh, is_abnormal;
};

unsigned ir_get_block_limit (void);
ir_block ir_get_exit_block (void);

/* Store the reachable blocks in reverse postorder, without the entry and
   exit blocks.  ORDER has a capacity of ir_get_block_limit ().  Return the

   count.  */
unsigned ir_get_reverse_postorder (ir_block *order);

struct ir_block_info ir_describe_block (ir_block block);
struct ir_edge_info ir_describe_edge (ir_edge edge);
unsigned ir_get_block_index (ir_block block);
unsigned ir_get_pred_count (ir_block block);
unsigned ir_get_succ_count (ir_block block);
ir_edge ir_get_pred (ir_block block, unsigned i);
ir_edge ir_get_succ (ir_block block, unsigned i);
bool ir_dominates (ir_block dominator, ir_block block);

/* A block's PHIs and then its other statements.  Debug statements and
   virtual PHIs are skipped, so they cannot affect a decision.  */
ir_stmt ir_get_first_stmt (ir_block block);
ir_stmt ir_get_next_stmt (ir_stmt stmt);
ir_block ir_get_block (ir_stmt stmt);

/* Likewise in reverse, without the PHIs.  */
ir_stmt ir_get_last_stmt (ir_block block);
ir_stmt ir_get_previous_stmt (ir_stmt stmt);

/* Whether STMT is last in its block because it may branch or throw.  */
bool ir_ends_block (ir_stmt stmt);

bool ir_has_abnormal_pred (ir_block block);

/* Whether the function makes any call or, with TO_ITSELF, a recursive one.  */
bool ir_makes_call (bool to_itself);

C_DECLS_END

#endif
