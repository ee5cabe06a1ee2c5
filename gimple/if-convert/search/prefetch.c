/* After a branch the processor predicts a half and starts to load from it;
   after a select it waits.  In a table beyond the cache that would make
   selects slower, so both next elements are prefetched.

     mid = (lo + hi) / 2;            mid = (lo + hi) / 2;
     c = a[mid] < key;               c = a[mid] < key;
     lo' = c ? mid + 1 : lo;   =>    lo' = c ? mid + 1 : lo;
     hi' = c ? hi : mid;             hi' = c ? hi : mid;
                                     if (is_range_large)
                                       {
                                         prefetch (&a[(mid + 1 + hi) / 2]);
                                         prefetch (&a[(lo + mid) / 2]);
                                       }  */

#include "if-convert/search/prefetch.h"
#include "driver/options.h"
#include "ir/edit/path.h"
#include "ir/edit/speculate.h"
#include "ir/query/branch.h"
#include "ir/query/cfg.h"
#include "ir/query/value.h"
#include "legality/speculation.h"

/* Between the PHIs of the loop and both addresses.  */
constexpr int MAX_ADDRESS_STMTS = 32;
constexpr double PREFETCH_PROBABILITY = 0.2;

struct address_walk
{
  struct conversion *conversion;
  struct dag_node *condition; /* That all selects so far share.  */
  bool outcome;               /* Its assumed value.  */
  bool has_halving;
  int stmt_budget;
  int64_t element_bytes; /* The largest constant factor.  */
};

/* Return the value of the loop header's PHI in the next iteration, or null. */

static struct dag_node *
get_next_phi_value (struct address_walk *walk, ir_stmt phi)
{
  const struct graph_block *header = walk->conversion->block->loop;
  struct dag_node *select = nullptr;
  for (unsigned i = 0;
       i < header->pred_count && ir_get_block (phi) == header->ir; i++)
    if (header->preds[i]->is_back)
      select = find_output (walk->conversion,
                            ir_get_phi_argument (phi, header->preds[i]->ir));
  if (!select || select->kind != DAG_SELECT
      || (walk->condition && walk->condition != select->inputs[0]))
    return nullptr;
  walk->condition = select->inputs[0];
  return select->inputs[walk->outcome ? 1 : 2];
}

/* Return what VALUE will be in the next iteration, or null.  */

static struct dag_node *
build_next_value (struct address_walk *walk, ir_value value)
{
  struct conversion *conversion = walk->conversion;
  ir_stmt stmt = ir_get_definition (value);
  const struct graph_block *block
      = stmt ? find_graph_block (get_graph (conversion->context),
                                 ir_get_block (stmt))
             : nullptr;
  if (check_select_operand (conversion->context, value))
    return nullptr;
  if (!block || !loop_contains (conversion->block->loop, block))
    return get_value_node (&conversion->dag, value);

  struct ir_operation operation = ir_describe_operation (stmt);
  if (operation.opcode == IR_OP_PHI)
    return get_next_phi_value (walk, stmt);
  int64_t constant;
  bool is_division
      = operation.opcode == IR_OP_SHIFT || operation.opcode == IR_OP_DIVIDE;
  if (--walk->stmt_budget < 0 || operation.opcode > IR_OP_DIVIDE
      || (is_division
          && !ir_get_integer_value (operation.operands[1], &constant)))
    return nullptr;
  walk->has_halving
      |= is_division && constant == (operation.opcode == IR_OP_SHIFT ? 1 : 2);

  if (operation.opcode == IR_OP_MULTIPLY
      && ir_get_integer_value (operation.operands[1], &constant)
      && constant > walk->element_bytes)
    walk->element_bytes = constant;

  struct dag_node *inputs[IR_MAX_OPERANDS];
  for (unsigned i = 0; i < operation.operand_count; i++)
    {
      inputs[i] = build_next_value (walk, operation.operands[i]);
      if (!inputs[i])
        return nullptr;
    }
  enum reason_code reason;
  const struct speculation_proof *proof
      = prove_operation_safe (conversion->context, stmt, false, &reason);
  return proof ? build_stmt_on_inputs (&conversion->dag, proof, inputs)
               : nullptr;
}

/* Return the pointer through which VALUE is loaded, or null.  */

static ir_value
get_load_pointer (ir_value value)
{
  ir_stmt stmt = ir_get_definition (value);
  if (stmt && ir_describe_operation (stmt).opcode == IR_OP_MOVE)
    stmt = ir_get_definition (ir_describe_operation (stmt).operands[0]);
  if (!stmt || ir_describe_operation (stmt).opcode != IR_OP_LOAD
      || ir_describe_effects (stmt).has_side_effects)
    return nullptr;
  return ir_are_accesses_mergeable (stmt, stmt)
             ? ir_describe_access (stmt).parts[IR_OPERANDS_PER_REF]
             : nullptr;
}

struct search_prefetch *
build_search_prefetch (struct conversion *conversion)
{
  if (conversion->exit_flag || !options.gsa_replace_phis)
    return nullptr;
  struct ir_operation condition
      = ir_describe_operation (ir_get_final_stmt (conversion->block->ir));
  for (unsigned i = 0; i < condition.operand_count; i++)
    {
      ir_value pointer = get_load_pointer (condition.operands[i]);
      struct address_walk walk = { .conversion = conversion,
                                   .stmt_budget = MAX_ADDRESS_STMTS,
                                   .element_bytes = 1 };
      struct dag_node *if_false
          = pointer ? build_next_value (&walk, pointer) : nullptr;
      walk.outcome = true;
      struct dag_node *if_true
          = if_false ? build_next_value (&walk, pointer) : nullptr;
      if (if_true && if_true != if_false && walk.has_halving)
        {
          struct search_prefetch *prefetch
              = POOL_NEW (struct search_prefetch, 1);
          *prefetch = (struct search_prefetch){ conversion->block->ir,
                                                { if_false, if_true },
                                                .element_bytes
                                                = walk.element_bytes };
          return prefetch;
        }
    }
  return nullptr;
}

void
emit_search_prefetch (ir_editor editor, const struct search_prefetch *prefetch)
{
  ir_edge path = ir_split_edge (editor, ir_get_succ (prefetch->block, 0));
  /* GCC sinks the computation of the addresses into the new block.  */
  if (prefetch->condition)
    ir_insert_if (editor, path, prefetch->condition, PREFETCH_PROBABILITY);
  else
    ir_insert_on_path (editor, path);
  for (int i = 0; i < 2; i++)
    ir_emit_prefetch (editor, prefetch->addresses[i]->value);
}
