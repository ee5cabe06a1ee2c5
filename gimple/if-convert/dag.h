/* Straight-line code as an expression DAG, whose cost can be estimated before
   it is emitted.  Equal nodes are shared, and only live ones are emitted.  A
   DAG lives in the pool; all zeros is an empty one.  */

#ifndef SROAGSA_IF_CONVERT_DAG_H
#define SROAGSA_IF_CONVERT_DAG_H

#include "ir/query/access.h"
#include "ir/query/operation.h"
#include <hashtab.h>

enum dag_node_kind : uint8_t
{
  DAG_VALUE,           /* A value that exists already.  */
  DAG_SPECULATED_STMT, /* A statement or condition, on other inputs.  */
  DAG_GUARDED_STMT,    /* A merged or masked statement.  */
  DAG_ARITHMETIC,      /* It wraps.  */
  DAG_CONVERT,
  DAG_NOT,
  DAG_SELECT
};

/* The operands of an access, and its guard.  */
constexpr unsigned MAX_NODE_INPUTS = IR_ACCESS_OPERAND_COUNT + 1;

struct dag_node
{
  enum dag_node_kind kind;
  bool is_live;
  /* No bool, or one that is 0 or 1 even where the source does not use it.  */
  bool is_normalized;
  enum ir_operator op;
  ir_datatype type;
  ir_value value; /* Of a DAG_VALUE; of the others, once emitted.  */
  /* For the two kinds of statements: arguments of emit_speculated_stmt, and
     the first statement of PROOF.  */
  const struct speculation_proof *proof;
  int64_t offsets[2];
  ir_stmt stmt;
  /* If not null, the node equals ACCUMULATOR unless GUARD holds.  */
  const struct dag_node *guard, *accumulator;
  unsigned input_count;
  struct dag_node *inputs[MAX_NODE_INPUTS];

  unsigned id;
  struct dag_node *previous, *next; /* Each comes after its inputs.  */
  struct dag_node *replacement;     /* Of a name that an arm defines.  */
  int level;                        /* For chain.c.  */
};

struct expression_dag
{
  htab_t table;
  struct dag_node *first, *last;
};

#define FOR_EACH_LIVE_NODE(node, dag)                                         \
  for (struct dag_node *node = (dag)->first; node; node = node->next)         \
    if (node->is_live)

struct dag_node *get_value_node (struct expression_dag *dag, ir_value value);

/* From now on NAME stands for NODE.  */
void set_name_node (struct expression_dag *dag, ir_value name,
                    struct dag_node *node);

struct dag_node *build_arithmetic (struct expression_dag *dag,
                                   enum ir_operator op, ir_datatype type,
                                   struct dag_node *a, struct dag_node *b);
struct dag_node *build_conversion (struct expression_dag *dag,
                                   ir_datatype type, struct dag_node *input);
struct dag_node *build_select (struct expression_dag *dag,
                               struct dag_node *condition,
                               struct dag_node *if_true,
                               struct dag_node *if_false);

/* Return CONDITION if IS_POSITIVE, and else its negation.  */
struct dag_node *build_literal (struct expression_dag *dag,
                                struct dag_node *condition, bool is_positive);

/* Return the condition that INDEX lies from LOW to HIGH.  */
struct dag_node *build_range_test (struct expression_dag *dag,
                                   struct dag_node *index, ir_value low,
                                   ir_value high);

/* Return what the statement of the unconditional PROOF computes, in a form
   that is defined for all operands.  INPUTS replace the operands.  */
struct dag_node *build_stmt (struct expression_dag *dag,
                             const struct speculation_proof *proof);
struct dag_node *build_stmt_on_inputs (struct expression_dag *dag,
                                       const struct speculation_proof *proof,
                                       struct dag_node *const *inputs);

/* Return the operation of the neutralized PROOF, whose operands are the
   original ones only if GUARD holds.  */
struct dag_node *build_neutralized_stmt (struct expression_dag *dag,
                                         const struct speculation_proof *proof,
                                         struct dag_node *guard);

/* Return the statement of the merged or masked PROOF.  INPUTS has
   MAX_NODE_INPUTS entries, of which the null ones are skipped.  A store is
   live.  */
struct dag_node *build_guarded_stmt (struct expression_dag *dag,
                                     const struct speculation_proof *proof,
                                     struct dag_node *const *inputs,
                                     const int64_t *offsets);

/* Make the inputs of live nodes live.  */
void propagate_liveness (struct expression_dag *dag);

bool is_masked_node (const struct dag_node *node);
bool has_masked_access (const struct expression_dag *dag);
unsigned count_selects (const struct expression_dag *dag);

/* Return an operation that costs as much as NODE.  */
struct ir_operation describe_node (const struct dag_node *node);

#endif
