/* Gated SSA for other GCC plugins.  This header is C11 and C++, and needs no
   other header of GCC or of sroagsa.

     const struct gsa_api *api = gsa_find_api ();
     const struct gsa *gsa = api->build (true);
     for (unsigned i = 0; i < gsa->gate_count; i++)
       inspect_gate (gsa->gates[i]);
     api->release (gsa);

   An analysis never changes the function, and nothing changes an analysis.
   It points into the function's IR without being a root for GCC's collector:
   release it before your pass returns.  */

#ifndef SROAGSA_GSA_H
#define SROAGSA_GSA_H

#include <dlfcn.h>
#include <stdbool.h>
#include <stdio.h>

/* GCC's basic_block, edge, gimple and tree.  */
struct basic_block_def;
struct edge_def;
struct gimple;
union tree_node;

enum gsa_guard_kind
{
  GSA_BRANCH_TRUE,
  GSA_BRANCH_FALSE,
  GSA_SWITCH_CASE,
  GSA_SWITCH_DEFAULT,
  GSA_INVOKE_NORMAL,
  GSA_INVOKE_UNWIND,
  GSA_OPAQUE
};

/* The case values from LOW to HIGH, both included.  */
struct gsa_range
{
  union tree_node *low, *high;
};

/* Holds when EDGE is the way by which its source was last left.  */
struct gsa_guard
{
  enum gsa_guard_kind kind;
  struct edge_def *edge;
  struct gimple *test; /* The statement that ends the source, if any.  */
  unsigned rank;       /* Arms are sorted by this.  */
  unsigned range_count;
  const struct gsa_range *ranges; /* Of a GSA_SWITCH_CASE, ascending.  */
};

enum gsa_expr_kind
{
  GSA_BOTTOM, /* Control does not arrive.  It has no value.  */
  GSA_LEAF_VALUE,
  GSA_SELECT, /* Two arms: true and false, or normal and unwind.  */
  GSA_SWITCH,
  /* The leaves of a loop's exit condition.  */
  GSA_EXIT,
  GSA_CONTINUE,
  GSA_REACHED /* A path condition holds.  Gates have no such leaf.  */
};

struct gsa_arm
{
  const struct gsa_guard *guard;
  const struct gsa_expr *expr;
};

/* A node of the DAG that all gates share.  */
struct gsa_expr
{
  enum gsa_expr_kind kind;
  unsigned id;            /* Greater than the ids of its arms.  */
  union tree_node *value; /* Of a GSA_LEAF_VALUE, else null.  */
  struct edge_def *edge;  /* Of a GSA_EXIT, else null.  */

  /* The rest describes a GSA_SELECT or GSA_SWITCH.  */
  struct basic_block_def *block; /* Where the decision is made.  */
  unsigned arm_count;
  const struct gsa_arm *arms;
  /* For the ways out of BLOCK that have no arm.  Null if there are none, or
     if thinning dropped them.  */
  const struct gsa_expr *otherwise;
  /* The PHI restated: the guards are Opaque, and the arm that holds is the
     one whose edge control is crossing now.  */
  bool by_arrival;
  bool has_opaque_guard; /* Here or below.  */
};

struct gsa_loop_list
{
  unsigned count;
  const struct gsa_loop *const *loops;
};

struct gsa_loop
{
  struct basic_block_def *header;
  const struct gsa_expr *exit; /* How the last iteration ended.  */
  /* The inner loops whose last iteration a test of EXIT reads.  */
  struct gsa_loop_list exited_loops;
};

enum gsa_gate_kind
{
  GSA_GAMMA,
  GSA_MU,
  GSA_ETA
};

struct gsa_gate
{
  enum gsa_gate_kind kind;
  struct gimple *phi;     /* Null for a name that leaves a loop without one. */
  union tree_node *value; /* The PHI's result, or that name.  */
  struct basic_block_def *block; /* Where VALUE is defined.  */
  const struct gsa_expr *root;   /* For a mu, the initial value.  */
  const struct gsa_expr *next;   /* For a mu, the value on a back edge.  */
  const struct gsa_loop *loop;   /* For an eta, the outermost loop left.  */
  bool is_virtual;               /* VALUE is the state of memory.  */
  bool is_opaque;                /* ROOT or NEXT has an Opaque guard.  */
  bool is_lowerable;
  const char *obstacle;   /* Why not, in English; null if lowerable.  */
  struct gimple *culprit; /* The blocking statement, if there is one.  */
  /* The loops whose last iteration the gate reads, through a test or, for an
     eta, a leaf.  An eta's LOOP is the first.  */
  struct gsa_loop_list exited_loops;
};

struct gsa
{
  bool is_thinned;
  /* The blocks that the entry reaches, in topological order.  */
  unsigned block_count;
  struct basic_block_def *const *blocks;
  /* The PHIs' gates in the order of BLOCKS, then the other etas.  */
  unsigned gate_count;
  const struct gsa_gate *const *gates;
  /* Every expression, by id.  */
  unsigned expr_count;
  const struct gsa_expr *const *exprs;
  /* The natural loops, in the order of their headers in BLOCKS.  */
  struct gsa_loop_list loops;
};

struct gsa_block_list
{
  unsigned count;
  struct basic_block_def *const *blocks;
};

struct gsa_api
{
  /* Analyse the current function, cfun.  Null unless it is GIMPLE in SSA
     form.  */
  const struct gsa *(*build) (bool thinned);
  void (*release) (const struct gsa *);

  /* Null if PHI's block is not tracked.  */
  const struct gsa_gate *(*gate_of) (const struct gsa *, struct gimple *phi);
  /* Null if EDGE is the only way out of its source, or that is not tracked. */
  const struct gsa_guard *(*guard_of) (const struct gsa *,
                                       struct edge_def *edge);

  bool (*is_tracked) (const struct gsa *, struct basic_block_def *);
  /* The block's index in BLOCKS; -1 if it is not tracked.  */
  int (*topological_index) (const struct gsa *, struct basic_block_def *);
  /* The blocks whose branches directly decide whether the block runs, in
     topological order.  Empty if it is not tracked.  */
  struct gsa_block_list (*depends_on) (const struct gsa *,
                                       struct basic_block_def *);
  /* Whether both are tracked and a path, perhaps empty, leads from one to the
     other.  */
  bool (*reaches) (const struct gsa *, struct basic_block_def *from,
                   struct basic_block_def *to);

  /* Print the gates as the gsa dump does.  */
  void (*print) (const struct gsa *, FILE *);

  /* The condition under which control goes from DOMINATOR to BLOCK, or along
     EDGE: an expression whose leaves are GSA_REACHED and GSA_BOTTOM.  Null if
     DOMINATOR does not dominate BLOCK or the source of EDGE, or if the control
     flow between them is irreducible.  Path conditions share nodes with each
     other but are not in EXPRS; they have ids of their own, counted from 0. */
  const struct gsa_expr *(*get_block_condition) (
      const struct gsa *, struct basic_block_def *dominator,
      struct basic_block_def *block);
  const struct gsa_expr *(*get_edge_condition) (
      const struct gsa *, struct basic_block_def *dominator,
      struct edge_def *edge);
};

/* Null if sroagsa.so is not loaded.  GCC loads plugins in no fixed order, so
   call this from a pass or a callback, not from plugin_init.  */
static inline const struct gsa_api *
gsa_find_api (void)
{
  void *program = dlopen (NULL, RTLD_LAZY);
  void *api = dlsym (program, "sroagsa_gsa_api_2");
  dlclose (program);
  return (const struct gsa_api *)api;
}

#endif
