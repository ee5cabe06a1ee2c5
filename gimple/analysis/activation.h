/* The state of the escape analysis for each copy of a function body, and the
   operands of statements in that state.  */

#ifndef SROAGSA_ANALYSIS_ACTIVATION_H
#define SROAGSA_ANALYSIS_ACTIVATION_H

#include "analysis/memory-state.h"

struct stmt_state
{
  struct memory_object *allocated;
  struct activation *callee;
  bool is_not_inlinable;
  ir_function target; /* Null unless all that a call can reach are known.  */
  /* For a virtual call that may reach more than TARGET.  Only an analysis that
     enters callees has these.  */
  struct stmt_state *next_target;
};

/* The current function, or a callee as if it were inlined at one call.  */
struct activation
{
  const struct flow_body *body;
  size_t index; /* In the ACTIVATIONS of the analysis.  */
  struct activation *caller;
  const struct flow_stmt *call; /* In CALLER.  */
  double frequency;             /* For each call of the current function.  */
  /* Unless CALL is inlined, it lets an object escape or stays indirect.  */
  bool requires_inlining;
  bool is_resumed; /* CALL is indirect, as that of a coroutine is.  */

  struct value_set *values;                 /* By SSA name.  */
  struct memory_object **locals, **vtables; /* As in BODY.  */
  struct stmt_state *stmts;
  bool *is_block_reachable, *is_edge_reachable;
};

struct escape_analysis
{
  /* The current function is first, and a caller precedes its callees.  */
  LIST (struct activation *) activations;
  LIST (struct memory_object *) objects;
  LIST (struct memory_object *) vtables; /* These are not in OBJECTS.  */
};

/* Add an activation of BODY, with its locals, to ANALYSIS.  */
struct activation *create_activation (struct escape_analysis *analysis,
                                      const struct flow_body *body);

/* Add an object that ACTIVATION declares or allocates to ANALYSIS.  */
struct memory_object *create_object (struct escape_analysis *analysis,
                                     struct activation *activation);

/* Return the value of TERM in ACTIVATION or, for memory, its address.  */
struct value_set get_term_value (const struct activation *activation,
                                 const struct ir_term *term);

/* Return the bytes that TERM, a memory operand, refers to.  */
struct memory_access get_term_access (const struct activation *activation,
                                      const struct ir_term *term);

/* Return the value of TERM or, for memory, its contents.  */
struct value_set read_term (const struct activation *activation,
                            const struct ir_term *term);

/* Add VALUE to the name or the memory TERM.  */
void write_term (struct memory_state *memory, struct activation *activation,
                 const struct ir_term *term, struct value_set value);

/* Move SOURCE of the activation FROM to DESTINATION of TO.  */
void move_term (struct memory_state *memory, struct activation *to,
                const struct ir_term *destination,
                const struct activation *from, const struct ir_term *source);

/* Return the value in SLOT of the operand INDEX of the call FLOW, where
   RETURN_SLOT is the address of its result.  */
struct value_set get_passed_value (const struct activation *activation,
                                   const struct ir_flow *flow, unsigned index,
                                   unsigned slot);

/* Return the executions of STMT for each call of the current function.  */
double get_frequency (const struct activation *activation,
                      const struct flow_stmt *stmt);

/* Loop over the reachable statements of ACTIVATION.  */
#define FOR_EACH_REACHABLE_STMT(item, activation)                             \
  for (const struct flow_block *item##_block = (activation)->body->blocks;    \
       item##_block                                                           \
       < (activation)->body->blocks + (activation)->body->block_count;        \
       item##_block++)                                                        \
    for (const struct flow_stmt *item                                         \
         = (activation)->body->stmts.at + item##_block->first_stmt;           \
         (activation)                                                         \
             ->is_block_reachable[item##_block - (activation)->body->blocks]  \
         && item < (activation)->body->stmts.at + item##_block->stmt_end;     \
         item++)

static inline struct stmt_state *
get_stmt_state (const struct activation *activation,
                const struct flow_stmt *stmt)
{
  return &activation->stmts[stmt - activation->body->stmts.at];
}

#endif
