/* The acyclic paths through a small loop, and values along one of them.  */

#include "analysis/loop-paths.h"
#include "ir/query/branch.h"
#include "ir/query/cfg.h"
#include "ir/query/integer.h"
#include "ir/query/operation.h"
#include "ir/query/value.h"
#include <stdlib.h>
#include <string.h>

constexpr size_t MAX_PATH_COUNT = 256;
/* Of the statements that one invariant expression has.  */
constexpr int MAX_EXPRESSION_SIZE = 24;
/* Products of two such constants do not overflow.  */
constexpr int64_t MAX_AFFINE_CONSTANT = 1 << 20;

/* Add to PATHS each extension of PREFIX from BLOCK on.  Return false if the
   loop exceeds the limits.  */

static bool
extend_path (struct loop_path_list *paths, struct loop_path prefix,
             const struct graph_block *block)
{
  if (is_irreducible (block) || !block->succ_count)
    return false;
  prefix.edge_count++;
  for (const struct graph_edge *edge = block->succs;
       edge < block->succs + block->succ_count; edge++)
    {
      prefix.edges[prefix.edge_count - 1] = edge;
      if (!edge->is_back && loop_contains (prefix.header, edge->dest))
        {
          if (edge->dest->order <= block->order
              || !extend_path (paths, prefix, edge->dest))
            return false;
          continue;
        }
      if (paths->count == MAX_PATH_COUNT)
        return false;
      struct loop_path *path = POOL_NEW (struct loop_path, 1);
      *path = prefix;
      path->edges
          = memcpy (POOL_NEW (const struct graph_edge *, prefix.edge_count),
                    prefix.edges, prefix.edge_count * sizeof (void *));
      APPEND (*paths, path);
    }
  return true;
}

struct loop_path_list
find_loop_paths (const struct graph *graph, const struct graph_block *header)
{
  struct loop_path_list paths = {};
  struct loop_path prefix = { graph, header,
                              .edges = POOL_NEW (const struct graph_edge *,
                                                 header->inner_loops.size) };
  return extend_path (&paths, prefix, header) ? paths
                                              : (struct loop_path_list){};
}

size_t
find_path_index (const struct loop_path *path, const struct graph_block *block)
{
  size_t index = 0;
  while (index < path->edge_count && path->edges[index]->source != block)
    index++;
  return index;
}

ir_stmt
find_loop_definition (const struct loop_path *path, ir_value value)
{
  return find_definition_in_loop (path->graph, path->header, value);
}

ir_value
resolve_on_path (const struct loop_path *path, ir_value value)
{
  for (;;)
    {
      ir_stmt definition = find_loop_definition (path, value);
      if (!definition)
        return value;
      if (ir_is_phi (definition))
        {
          const struct graph_block *block
              = find_graph_block (path->graph, ir_get_block (definition));
          size_t index = find_path_index (path, block);
          if (is_loop_header (block) || index == path->edge_count)
            return value;
          value = ir_get_phi_argument (definition, path->edges[index - 1]->ir);
          continue;
        }
      struct ir_operation operation = ir_describe_operation (definition);
      if (operation.opcode != IR_OP_MOVE
          || !ir_describe_effects (definition).is_copy)
        return value;
      value = operation.operands[0];
    }
}

struct edge_comparison
get_own_comparison (const struct graph_edge *edge)
{
  return (struct edge_comparison){ ir_get_final_stmt (edge->source->ir),
                                   ir_get_edge_condition (edge->ir)
                                       == IR_IF_TRUE };
}

struct edge_comparison
find_edge_comparison (const struct loop_path *path,
                      const struct graph_edge *edge)
{
  struct ir_comparison test;
  int64_t constant;
  if (ir_get_edge_comparison (edge->ir, &test) && test.relation <= IR_NOT_EQUAL
      && ir_get_integer_value (test.right, &constant) && !constant)
    {
      ir_stmt definition
          = find_loop_definition (path, resolve_on_path (path, test.left));
      enum ir_opcode opcode = definition
                                  ? ir_describe_operation (definition).opcode
                                  : IR_OP_NONE;
      if (opcode == IR_OP_EQUALITY || opcode == IR_OP_ORDER)
        return (struct edge_comparison){ definition,
                                         test.relation == IR_NOT_EQUAL };
    }
  return get_own_comparison (edge);
}

static bool
is_invariant_within (const struct loop_path *path, ir_value value,
                     int *stmt_budget)
{
  ir_stmt definition = find_loop_definition (path, value);
  if (!definition)
    return true;
  struct ir_operation operation = ir_describe_operation (definition);
  --*stmt_budget;
  if (*stmt_budget < 0 || operation.opcode == IR_OP_PHI
      || operation.opcode == IR_OP_CALL)
    return false;
  for (unsigned i = 0; i < operation.operand_count; i++)
    if (!is_invariant_within (path, operation.operands[i], stmt_budget))
      return false;
  return true;
}

bool
is_invariant_expression (const struct loop_path *path, ir_value value)
{
  return is_invariant_within (path, value, &(int){ MAX_EXPRESSION_SIZE });
}

int64_t
wrap_to_type (int64_t value, ir_datatype type, bool is_signed)
{
  int64_t excess = 64 - ir_describe_type (type).precision;
  if (excess <= 0)
    return value;
  uint64_t shifted = (uint64_t)value << excess;
  return is_signed ? (int64_t)shifted >> excess : (int64_t)(shifted >> excess);
}

/* Return the difference of the precision of VALUE from that of addresses.  */

static int64_t
compare_precision (ir_value value)
{
  return ir_describe_type (ir_get_type (value)).precision
         - ir_describe_type (ir_get_index_type ()).precision;
}

/* Return FACTOR * TERM + ADDEND.  TERM has no base unless FACTOR is 1.  */

static struct affine_value
scale_affine (struct affine_value term, int64_t factor, int64_t addend)
{
  if ((factor != 1 && (term.base || term.base_decl))
      || factor < -MAX_AFFINE_CONSTANT || factor > MAX_AFFINE_CONSTANT
      || addend < -MAX_AFFINE_CONSTANT || addend > MAX_AFFINE_CONSTANT)
    return (struct affine_value){};
  term.scale *= factor;
  term.constant = term.constant * factor + addend;
  return llabs (term.scale) > MAX_AFFINE_CONSTANT
                 || llabs (term.constant) > MAX_AFFINE_CONSTANT
             ? (struct affine_value){}
             : term;
}

/* Return TERM + BASE, or + BASE_DECL if BASE is null.  */

static struct affine_value
add_base (const struct loop_path *path, struct affine_value term,
          ir_value base, ir_decl base_decl)
{
  if (term.base || term.base_decl
      || (base ? !is_invariant_expression (path, base) : !base_decl))
    return (struct affine_value){};
  term.base = base;
  term.base_decl = base_decl;
  return term;
}

/* Return the form of VALUE, extended to the precision of addresses.  */

static struct affine_value
evaluate_extended (const struct loop_path *path, ir_value value)
{
  struct affine_value term = evaluate_affine (path, value);
  return compare_precision (value) < 0
                 && llabs (term.constant) > MAX_EXTENDED_OFFSET
             ? (struct affine_value){}
             : term;
}

struct affine_value
evaluate_affine (const struct loop_path *path, ir_value value)
{
  value = resolve_on_path (path, value);
  ir_stmt definition = find_loop_definition (path, value);
  if (!definition || ir_describe_type (ir_get_type (value)).kind > IR_POINTER
      || compare_precision (value) > 0)
    return (struct affine_value){};
  if (ir_is_phi (definition))
    return (struct affine_value){ .phi = definition, .scale = 1 };

  struct ir_operation operation = ir_describe_operation (definition);
  const ir_value *operands = operation.operands;
  int64_t constant = 0;
  bool has_constant = operation.operand_count == 2
                      && ir_get_integer_value (operands[1], &constant);
  constant = wrap_to_type (constant, ir_get_type (value), true);
  if (operation.opcode == IR_OP_ADD && has_constant)
    return scale_affine (evaluate_affine (path, operands[0]), 1, constant);
  if (compare_precision (value) < 0)
    return (struct affine_value){};
  if (operation.opcode == IR_OP_MULTIPLY && has_constant)
    return scale_affine (evaluate_affine (path, operands[0]), constant, 0);
  if (operation.opcode == IR_OP_MOVE)
    return evaluate_extended (path, operands[0]);
  if (operation.opcode == IR_OP_ADD)
    {
      bool is_base_first = is_invariant_expression (path, operands[0]);
      return add_base (path, evaluate_affine (path, operands[is_base_first]),
                       operands[!is_base_first], nullptr);
    }
  struct ir_stmt_info info;
  ir_describe_stmt (definition, &info);
  return operation.opcode == IR_OP_OTHER && info.kind == IR_ADDRESS
             ? evaluate_address (path, &info.from)
             : (struct affine_value){};
}

struct affine_value
evaluate_address (const struct loop_path *path, const struct ir_ref *ref)
{
  const struct ir_offset *offset = &ref->offset;
  if (ref->is_opaque_access || ref->is_bit_field)
    return (struct affine_value){};
  if (offset->index)
    return add_base (path,
                     scale_affine (evaluate_extended (path, offset->index),
                                   offset->scale / 8, offset->base / 8),
                     ref->pointer, ref->decl);
  return ref->pointer && offset->min == offset->max
             ? scale_affine (evaluate_affine (path, ref->pointer), 1,
                             offset->min / 8)
             : (struct affine_value){};
}
