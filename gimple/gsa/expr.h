/* A pool of expressions, in which equal ones are one node.  */

#ifndef SROAGSA_GSA_EXPR_H
#define SROAGSA_GSA_EXPR_H

#include "gsa/sroagsa-gsa.h"
#include "ir/query/handles.h"
#include "support/arena.h"
#include <hashtab.h>

struct expr_pool
{
  struct obstack arena;
  htab_t table;
  const struct gsa_expr **names; /* The leaves that are SSA names, by index. */
  const struct gsa_expr **exprs; /* By id.  */
  unsigned count, capacity;
  /* A node is marked if its entry in MARKS equals CURRENT_MARK.  */
  unsigned *marks, current_mark;
  const struct gsa_expr **collected;
};

struct expr_list
{
  unsigned count;
  const struct gsa_expr *const *exprs;
};

void init_expr_pool (struct expr_pool *pool);
void destroy_expr_pool (struct expr_pool *pool);

const struct gsa_expr *get_bottom_expr (struct expr_pool *pool);
const struct gsa_expr *get_continue_expr (struct expr_pool *pool);
const struct gsa_expr *get_reached_expr (struct expr_pool *pool);
const struct gsa_expr *get_value_expr (struct expr_pool *pool, ir_value value);
const struct gsa_expr *get_exit_expr (struct expr_pool *pool, ir_edge edge);

/* Return the select or switch NODE, or its child if all children are equal. */
const struct gsa_expr *get_decision_expr (struct expr_pool *pool,
                                          struct gsa_expr node);

/* Mark and return the unmarked nodes that ROOT, which may be null, reaches.
   Children precede their parents.  The list is valid until POOL is next
   used.  */
struct expr_list collect_unmarked_exprs (struct expr_pool *pool,
                                         const struct gsa_expr *root);

static inline void
clear_expr_marks (struct expr_pool *pool)
{
  pool->current_mark++;
}

/* The children of a node are its arms, and then its "otherwise".  */

static inline unsigned
get_child_count (const struct gsa_expr *expr)
{
  return expr->arm_count + (expr->otherwise != nullptr);
}

static inline const struct gsa_expr *
get_child (const struct gsa_expr *expr, unsigned index)
{
  return index < expr->arm_count ? expr->arms[index].expr : expr->otherwise;
}

static inline bool
is_decision (const struct gsa_expr *expr)
{
  return expr->kind == GSA_SELECT || expr->kind == GSA_SWITCH;
}

#endif
