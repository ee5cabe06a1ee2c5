/* The statements of one loop, and how their values vary.  */

#ifndef SROAGSA_IF_CONVERT_LOOP_BODY_H
#define SROAGSA_IF_CONVERT_LOOP_BODY_H

#include "ir/query/operation.h"
#include "support/pool.h"
#include "analysis/graph.h"

/* How a value changes from one iteration to the next.  */
enum loop_variance : uint8_t
{
  VARIANCE_INVARIANT,
  VARIANCE_REGULAR, /* Counters, and state at a fixed address.  */
  VARIANCE_DATA     /* Loaded from varying addresses, or hashed.  */
};

struct body_stmt
{
  ir_stmt stmt;
  const struct graph_block *block;
  struct ir_operation operation;
  unsigned name_index;
  enum loop_variance variance;
  /* It comes from the state of the loop by shifts, products or exclusive ors,
     as in a checksum or a random number.  */
  bool is_hashed;
  bool is_loop_carried; /* A PHI of the header.  */
  int level;            /* For chain.c.  */
};

struct loop_body
{
  const struct graph *graph;
  const struct graph_block *header;
  /* Both in reverse postorder, with those of inner loops.  */
  LIST (const struct graph_block *) blocks;
  LIST (struct body_stmt) stmts;
  LIST (struct body_stmt *) by_name;
  const struct graph_edge *back_edge; /* Null if there are several.  */
  bool has_inner_loop;
  int instruction_count;
};

#define FOR_EACH_BODY_STMT(entry, body)                                       \
  for (struct body_stmt *entry = (body)->stmts.at;                            \
       entry < (body)->stmts.at + (body)->stmts.count; entry++)

/* Return the body of the loop of HEADER, in the pool, or null if it is too
   large to analyze.  */
struct loop_body *read_loop_body (const struct graph *graph,
                                  const struct graph_block *header);

/* Return the statement of BODY that defines VALUE, or null.  */
struct body_stmt *find_body_stmt (const struct loop_body *body,
                                  ir_value value);

/* Return true if BODY defines VALUE, even as an output of an asm, for which
   find_body_stmt returns null.  */
bool is_defined_in_body (const struct loop_body *body, ir_value value);

enum loop_variance get_variance (const struct loop_body *body, ir_value value);

/* Return true if ENTRY is a load or store whose address has VARIANCE or a
   lower one.  */
bool is_access_of_variance (const struct loop_body *body,
                            const struct body_stmt *entry,
                            enum loop_variance variance);

/* Return true if the address of the load or store ACCESS depends on a cursor
   that only some iterations advance.  */
bool uses_conditional_cursor (const struct loop_body *body,
                              const struct body_stmt *access);

#endif
