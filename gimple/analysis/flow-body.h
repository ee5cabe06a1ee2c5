/* A function's statements in the form of ir/query/flow.h, decoded once so that
   a fixed-point iteration can visit them repeatedly.  */

#ifndef SROAGSA_ANALYSIS_FLOW_BODY_H
#define SROAGSA_ANALYSIS_FLOW_BODY_H

#include "ir/query/flow.h"
#include "support/pool.h"

/* In a term that is based on a local, NAME_INDEX is the index in LOCALS.  An
   undefined name has become an unknown term.  */
struct flow_stmt
{
  ir_stmt ir;
  struct ir_flow flow;
};

struct flow_edge
{
  ir_edge ir;
  unsigned number; /* FIRST_PRED of its destination, plus its index there.  */
  unsigned dest;   /* An index in BLOCKS.  */
  bool is_true_edge;
};

struct flow_block
{
  ir_block ir;
  unsigned first_stmt, stmt_end; /* Indices in STMTS.  */
  unsigned first_pred;
  LIST (struct flow_edge) succs;
};

struct flow_body
{
  ir_function function;
  struct flow_block *blocks; /* In reverse postorder.  */
  unsigned block_count, edge_count, name_limit;
  unsigned entry_edge; /* The number of the edge from the entry block.  */
  LIST (struct flow_stmt) stmts;
  LIST (ir_decl) locals;
  LIST (ir_decl) vtables; /* Likewise.  */
  unsigned parameter_count;
  struct ir_term *parameters, result;
};

/* Decode FUNCTION into the pool.  Return null if it has more than
   MAX_STMT_COUNT statements, or control flow that its edges do not show.  */
const struct flow_body *decode_body (ir_function function,
                                     size_t max_stmt_count);

/* Return the index of the block of BODY that contains STMT.  */
unsigned find_block_index (const struct flow_body *body,
                           const struct flow_stmt *stmt);

#endif
