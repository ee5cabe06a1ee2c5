/* Building and simplifying expression DAGs.  */

#include "if-convert/dag.h"
#include "ir/query/branch.h"
#include "ir/query/cfg.h"
#include "ir/query/value.h"
#include "legality/speculation.h"
#include "support/host.h"
#include "support/pool.h"

static hashval_t
hash_node (const void *entry)
{
  const struct dag_node *node = entry;
  hashval_t hash = node->kind == DAG_VALUE ? ir_hash_value (node->value)
                                           : node->kind * 16 + node->op;
  for (unsigned i = 0; i < node->input_count; i++)
    hash = hash * 8191 + node->inputs[i]->id;
  return hash;
}

static int
are_equal_nodes (const void *left, const void *right)
{
  const struct dag_node *a = left, *b = right;
  if (a->kind != b->kind || a->op != b->op
      || memcmp (a->inputs, b->inputs, sizeof a->inputs) != 0)
    return false;
  if (a->kind == DAG_GUARDED_STMT)
    return a->proof == b->proof;
  if (a->kind == DAG_VALUE)
    return ir_are_equal_values (a->value, b->value);
  return a->kind == DAG_SPECULATED_STMT
             ? ir_is_same_operator (a->stmt, b->stmt)
             : ir_is_same_type (a->type, b->type);
}

static void *
allocate_slots (size_t count, size_t size)
{
  return pool_allocate (count * size);
}

/* Return the node of DAG that equals KEY, adding one if there is none.  */

static struct dag_node *
intern_node (struct expression_dag *dag, struct dag_node key)
{
  if (!dag->table)
    dag->table = htab_create_alloc (31, hash_node, are_equal_nodes, nullptr,
                                    allocate_slots, nullptr);
  void **slot = htab_find_slot (dag->table, &key, INSERT);
  if (*slot)
    return *slot;
  struct dag_node *node = *slot = POOL_NEW (struct dag_node, 1);
  *node = key;
  node->previous = dag->last;
  node->id = dag->last ? dag->last->id + 1 : 0;
  *(dag->last ? &dag->last->next : &dag->first) = node;
  return dag->last = node;
}

static bool
is_bool (ir_datatype type)
{
  struct ir_type_info info = ir_describe_type (type);
  return info.kind == IR_INTEGER && info.precision == 1;
}

/* Return true if VALUE is no bool, or is computed by comparisons within DEPTH
   statements.  A bool from memory can hold any bits on a path that does not
   use it.  */

static bool
is_normalized_value (ir_value value, int depth)
{
  if (!ir_get_name_index (value) || !is_bool (ir_get_type (value)))
    return true;
  ir_stmt definition = ir_get_definition (value);
  if (!definition || !depth)
    return false;
  struct ir_operation operation = ir_describe_operation (definition);
  switch (operation.opcode)
    {
    case IR_OP_AND:
    case IR_OP_OR:
    case IR_OP_NOT:
    case IR_OP_EQUALITY:
    case IR_OP_ORDER:
      for (unsigned i = 0; i < operation.operand_count; i++)
        if (!is_normalized_value (operation.operands[i], depth - 1))
          return false;
      return true;
    default:
      return false;
    }
}

static struct dag_node *
intern_value (struct expression_dag *dag, ir_value value)
{
  return intern_node (
      dag,
      (struct dag_node){ .kind = DAG_VALUE,
                         .type = ir_get_type (value),
                         .value = value,
                         .is_normalized = is_normalized_value (value, 4) });
}

struct dag_node *
get_value_node (struct expression_dag *dag, ir_value value)
{
  struct dag_node *node = intern_value (dag, value);
  return node->replacement ? node->replacement : node;
}

void
set_name_node (struct expression_dag *dag, ir_value name,
               struct dag_node *node)
{
  intern_value (dag, name)->replacement = node;
}

static struct dag_node *
intern_operation (struct expression_dag *dag, struct dag_node key)
{
  key.is_normalized = true;
  if (is_bool (key.type))
    {
      key.is_normalized = key.input_count > 0;
      for (unsigned i = 0; i < key.input_count; i++)
        key.is_normalized &= key.inputs[i]->is_normalized;
    }
  return intern_node (dag, key);
}

struct dag_node *
build_arithmetic (struct expression_dag *dag, enum ir_operator op,
                  ir_datatype type, struct dag_node *a, struct dag_node *b)
{
  return intern_operation (dag, (struct dag_node){ .kind = DAG_ARITHMETIC,
                                                   .type = type,
                                                   .op = op,
                                                   .input_count = 2,
                                                   .inputs = { a, b } });
}

static struct dag_node *
build_unary (struct expression_dag *dag, enum dag_node_kind kind,
             ir_datatype type, struct dag_node *input)
{
  return intern_operation (dag, (struct dag_node){ .kind = kind,
                                                   .type = type,
                                                   .input_count = 1,
                                                   .inputs = { input } });
}

struct dag_node *
build_conversion (struct expression_dag *dag, ir_datatype type,
                  struct dag_node *input)
{
  return ir_is_same_type (type, input->type)
             ? input
             : build_unary (dag, DAG_CONVERT, type, input);
}

struct dag_node *
build_range_test (struct expression_dag *dag, struct dag_node *index,
                  ir_value low, ir_value high)
{
  struct dag_node *first
      = build_conversion (dag, index->type, get_value_node (dag, low));
  if (ir_are_equal_values (low, high))
    return build_arithmetic (dag, IR_EQUAL, ir_get_bool_type (), index, first);
  ir_datatype type = ir_get_wrapping_type (index->type);
  struct dag_node *last
      = build_conversion (dag, index->type, get_value_node (dag, high));
  return build_arithmetic (
      dag, IR_LESS_EQUAL, ir_get_bool_type (),
      build_arithmetic (dag, IR_SUBTRACT, type, index, first),
      build_arithmetic (dag, IR_SUBTRACT, type, last, first));
}

struct dag_node *
build_guarded_stmt (struct expression_dag *dag,
                    const struct speculation_proof *proof,
                    struct dag_node *const *inputs, const int64_t *offsets)
{
  ir_stmt stmt = get_proven_stmts (proof).stmts[0];
  ir_value result = ir_describe_operation (stmt).result;
  struct dag_node node
      = { .kind = DAG_GUARDED_STMT,
          .type = result ? ir_get_type (result) : nullptr,
          .stmt = stmt,
          .proof = proof,
          .offsets = { offsets[0], offsets[1] },
          .is_live = !result,
          .is_normalized = result && !is_bool (ir_get_type (result)) };
  for (unsigned i = 0; i < MAX_NODE_INPUTS; i++)
    if (inputs[i])
      node.inputs[node.input_count++] = inputs[i];
  return intern_node (dag, node);
}

static bool
get_arithmetic_operator (enum ir_opcode opcode, enum ir_operator *op)
{
  static const enum ir_operator operators[] = {
    [IR_OP_ADD] = IR_ADD,
    [IR_OP_SUBTRACT] = IR_SUBTRACT,
    [IR_OP_MULTIPLY] = IR_MULTIPLY,
    [IR_OP_AND] = IR_AND,
    [IR_OP_OR] = IR_OR,
    [IR_OP_XOR] = IR_XOR,
  };
  if (opcode < IR_OP_ADD || opcode > IR_OP_XOR)
    return false;
  *op = operators[opcode];
  return true;
}

struct dag_node *
build_stmt_on_inputs (struct expression_dag *dag,
                      const struct speculation_proof *proof,
                      struct dag_node *const *given)
{
  ASSERT (get_proven_stmts (proof).kind == SPECULATION_UNCONDITIONAL
          || get_proven_stmts (proof).kind == SPECULATION_NEUTRALIZED);
  ir_stmt stmt = get_proven_stmts (proof).stmts[0];
  struct ir_operation operation = ir_describe_operation (stmt);
  struct dag_node node
      = { .kind = DAG_SPECULATED_STMT,
          .type = operation.result ? ir_get_type (operation.result)
                                   : ir_get_bool_type (),
          .stmt = stmt,
          .proof = proof,
          .input_count = operation.operand_count };
  struct dag_node **inputs = node.inputs;
  memcpy (inputs, given, node.input_count * sizeof (struct dag_node *));

  enum ir_operator op;
  if (operation.opcode == IR_OP_MOVE
      && ir_is_same_type (node.type, inputs[0]->type))
    return inputs[0];
  if (get_arithmetic_operator (operation.opcode, &op))
    return build_arithmetic (dag, op, node.type, inputs[0], inputs[1]);
  if (operation.opcode == IR_OP_SHIFT
      && ir_get_name_index (operation.operands[1]))
    {
      ir_datatype type = inputs[1]->type;
      uint64_t mask = ir_describe_type (node.type).precision - 1;
      inputs[1] = build_arithmetic (
          dag, IR_AND, type, inputs[1],
          get_value_node (dag, ir_build_integer (type, mask)));
    }
  return intern_operation (dag, node);
}

struct dag_node *
build_neutralized_stmt (struct expression_dag *dag,
                        const struct speculation_proof *proof,
                        struct dag_node *guard)
{
  struct proven_stmts proven = get_proven_stmts (proof);
  struct ir_operation operation = ir_describe_operation (proven.stmts[0]);
  struct dag_node *inputs[IR_MAX_OPERANDS];
  for (unsigned i = 0; i < operation.operand_count; i++)
    {
      ir_value neutral = proven.mask.neutral_operands[i];
      inputs[i] = get_value_node (dag, operation.operands[i]);
      if (neutral)
        inputs[i] = build_select (dag, guard, inputs[i],
                                  get_value_node (dag, neutral));
    }
  struct dag_node *node = build_stmt_on_inputs (dag, proof, inputs);
  if (proven.mask.accumulator)
    {
      node->guard = guard;
      node->accumulator = get_value_node (dag, proven.mask.accumulator);
    }
  return node;
}

struct dag_node *
build_stmt (struct expression_dag *dag, const struct speculation_proof *proof)
{
  ASSERT (get_proven_stmts (proof).kind == SPECULATION_UNCONDITIONAL);
  struct ir_operation operation
      = ir_describe_operation (get_proven_stmts (proof).stmts[0]);
  struct dag_node *inputs[IR_MAX_OPERANDS];
  for (unsigned i = 0; i < operation.operand_count; i++)
    inputs[i] = get_value_node (dag, operation.operands[i]);
  return build_stmt_on_inputs (dag, proof, inputs);
}

/* Return true if NODE is a PHI of a loop header that only other PHIs and the
   statements being replaced use.  */

static bool
is_accumulator (struct expression_dag *dag, const struct dag_node *node)
{
  ir_stmt phi
      = node->kind == DAG_VALUE ? ir_get_definition (node->value) : nullptr;
  if (!phi || ir_describe_operation (phi).opcode != IR_OP_PHI
      || !ir_describe_block (ir_get_block (phi)).is_loop_header)
    return false;
  ir_stmt uses[32];
  unsigned count = ir_get_uses (node->value, uses, ARRAY_SIZE (uses));
  if (count > ARRAY_SIZE (uses))
    return false;
  for (unsigned i = 0; i < count; i++)
    {
      struct ir_operation use = ir_describe_operation (uses[i]);
      struct dag_node key = { .kind = DAG_VALUE, .value = use.result };
      const struct dag_node *known
          = use.result ? htab_find (dag->table, &key) : nullptr;
      if (use.opcode != IR_OP_PHI && !(known && known->replacement))
        return false;
    }
  return true;
}

/* Return NODE without a conversion that only changes signedness.  */

static struct dag_node *
strip_sign_change (struct dag_node *node)
{
  if (node->kind != DAG_CONVERT
      && (node->kind != DAG_SPECULATED_STMT
          || ir_describe_operation (node->stmt).opcode != IR_OP_MOVE))
    return node;
  struct ir_type_info to = ir_describe_type (node->type);
  struct ir_type_info from = ir_describe_type (node->inputs[0]->type);
  return to.kind == IR_INTEGER && from.kind == IR_INTEGER
                 && to.precision == from.precision
             ? node->inputs[0]
             : node;
}

/* SUM is "BASE OP INCREMENT", and BASE is ACCUMULATOR in the type of SUM.  */
struct accumulation
{
  struct dag_node *sum, *accumulator, *base, *increment;
};

static bool
match_accumulation (struct expression_dag *dag, struct dag_node *node,
                    struct accumulation *accumulation)
{
  struct dag_node *sum = strip_sign_change (node);
  struct ir_type_info type = ir_describe_type (sum->type);
  if (sum->kind != DAG_ARITHMETIC || sum->op > IR_XOR
      || type.kind != IR_INTEGER || type.bits > 64)
    return false;
  for (unsigned i = 0; i < (sum->op == IR_SUBTRACT ? 1U : 2U); i++)
    {
      *accumulation
          = (struct accumulation){ sum, strip_sign_change (sum->inputs[i]),
                                   sum->inputs[i], sum->inputs[!i] };
      if (is_accumulator (dag, accumulation->accumulator))
        return true;
    }
  return false;
}

/* Return the increment with which the operator of ACCUMULATION gives NODE, or
   null.  */

static struct dag_node *
get_increment (struct expression_dag *dag,
               const struct accumulation *accumulation, struct dag_node *node)
{
  enum ir_operator op = accumulation->sum->op;
  ir_datatype type = accumulation->increment->type;
  if (node == accumulation->accumulator)
    return get_value_node (
        dag, ir_build_integer (type, op == IR_AND ? -1 : op == IR_MULTIPLY));
  struct accumulation other;
  return match_accumulation (dag, node, &other)
                 && other.accumulator == accumulation->accumulator
                 && other.sum->op == op
             ? build_conversion (dag, type, other.increment)
             : nullptr;
}

/* Fold "c ? sum + x : sum" to "sum + (c ? x : 0)".  That takes the select off
   the loop-carried chain, and is a reduction that the vectorizer knows.  */

static struct dag_node *
fold_select_of_accumulation (struct expression_dag *dag,
                             struct dag_node *condition,
                             struct dag_node *updated, struct dag_node *other,
                             bool if_true)
{
  struct accumulation accumulation;
  struct dag_node *other_increment
      = match_accumulation (dag, updated, &accumulation)
            ? get_increment (dag, &accumulation, other)
            : nullptr;
  /* On x86 a bool that is added waits for the rest of its register, which
     often has held the address of a masked access.  */
  int64_t constant = 0;
  if (!other_increment
      || (accumulation.increment->kind == DAG_VALUE
          && ir_get_integer_value (accumulation.increment->value, &constant)
          && constant == 1 && has_masked_access (dag)))
    return nullptr;
  struct dag_node *increment = build_select (
      dag, condition, if_true ? accumulation.increment : other_increment,
      if_true ? other_increment : accumulation.increment);
  return build_conversion (dag, updated->type,
                           build_arithmetic (dag, accumulation.sum->op,
                                             accumulation.sum->type,
                                             accumulation.base, increment));
}

struct dag_node *
build_literal (struct expression_dag *dag, struct dag_node *condition,
               bool is_positive)
{
  return is_positive ? condition
                     : build_unary (dag, DAG_NOT, condition->type, condition);
}

/* Fold "a ? (b ? x : y) : y" to "a & b ? x : y", and its variants.  */

static struct dag_node *
fold_nested_select (struct expression_dag *dag, struct dag_node *condition,
                    struct dag_node *inner, struct dag_node *other,
                    bool if_true)
{
  if (inner->kind != DAG_SELECT || !inner->inputs[0]->is_normalized
      || !condition->is_normalized
      || (inner->inputs[1] != other && inner->inputs[2] != other))
    return nullptr;
  bool inner_true = inner->inputs[2] == other;
  struct dag_node *both
      = build_arithmetic (dag, IR_AND, ir_get_bool_type (),
                          build_literal (dag, condition, if_true),
                          build_literal (dag, inner->inputs[0], inner_true));
  return build_select (dag, both, inner->inputs[inner_true ? 1 : 2], other);
}

/* Fold "c ? sum + (c ? x : -0.0) : sum" to its first arm, and likewise "c ?
   sum + (c ? x : -0.0) : sum + (c ? -0.0 : y)" to one sum of all three.  */

static struct dag_node *
fold_select_of_masked_sums (struct expression_dag *dag,
                            const struct dag_node *condition,
                            struct dag_node *if_true,
                            struct dag_node *if_false)
{
  bool is_true_masked = if_true->guard == condition;
  bool is_false_masked = if_false->guard && if_false->guard->kind == DAG_NOT
                         && if_false->guard->inputs[0] == condition;
  if (is_true_masked && if_true->accumulator == if_false)
    return if_true;
  if (is_false_masked && if_false->accumulator == if_true)
    return if_false;
  if (!is_true_masked || !is_false_masked
      || if_true->accumulator != if_false->accumulator)
    return nullptr;
  struct dag_node *inputs[] = { if_false->inputs[0], if_false->inputs[1] };
  inputs[inputs[0] != if_false->accumulator] = if_true;
  return build_stmt_on_inputs (dag, if_false->proof, inputs);
}

struct dag_node *
build_select (struct expression_dag *dag, struct dag_node *condition,
              struct dag_node *if_true, struct dag_node *if_false)
{
  struct dag_node *simpler
      = if_true == if_false
            ? if_true
            : fold_select_of_masked_sums (dag, condition, if_true, if_false);
  if (!simpler)
    simpler = fold_select_of_accumulation (dag, condition, if_true, if_false,
                                           true);
  if (!simpler)
    simpler = fold_select_of_accumulation (dag, condition, if_false, if_true,
                                           false);
  if (!simpler)
    simpler = fold_nested_select (dag, condition, if_true, if_false, true);
  if (!simpler)
    simpler = fold_nested_select (dag, condition, if_false, if_true, false);
  if (simpler)
    return simpler;
  return intern_operation (
      dag, (struct dag_node){ .kind = DAG_SELECT,
                              .type = if_true->type,
                              .input_count = 3,
                              .inputs = { condition, if_true, if_false } });
}

void
propagate_liveness (struct expression_dag *dag)
{
  for (const struct dag_node *node = dag->last; node; node = node->previous)
    for (unsigned i = 0; i < node->input_count; i++)
      node->inputs[i]->is_live |= node->is_live;
}

bool
is_masked_node (const struct dag_node *node)
{
  return node->proof
         && get_proven_stmts (node->proof).kind == SPECULATION_MASKED;
}

bool
has_masked_access (const struct expression_dag *dag)
{
  FOR_EACH_LIVE_NODE (node, dag)
    if (is_masked_node (node))
      return true;
  return false;
}

unsigned
count_selects (const struct expression_dag *dag)
{
  unsigned count = 0;
  FOR_EACH_LIVE_NODE (node, dag)
    count += node->kind == DAG_SELECT;
  return count;
}

struct ir_operation
describe_node (const struct dag_node *node)
{
  if (node->stmt)
    return ir_describe_operation (node->stmt);
  struct ir_operation operation = { .opcode = IR_OP_OTHER };
  if (node->kind == DAG_VALUE || node->kind == DAG_CONVERT)
    operation.opcode = IR_OP_MOVE;
  else if (node->kind == DAG_ARITHMETIC && node->op == IR_MULTIPLY)
    {
      operation.opcode = IR_OP_MULTIPLY;
      operation.operands[1] = node->inputs[1]->value;
    }
  return operation;
}
