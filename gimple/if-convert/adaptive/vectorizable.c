/* Predicting vectorization.  A vector loop is too fast for scalar samples to
   be negligible, and has selects in any case.  */

#include "if-convert/adaptive/vectorizable.h"
#include "cost/operation.h"
#include "ir/query/access.h"
#include "ir/query/alias.h"
#include "ir/query/branch.h"
#include "ir/query/value.h"
#include <stdlib.h>
#include <sys/param.h>

/* Return true if the vectorizer needs a run-time check that STORE is
   independent of the other accesses in BODY.  */

static bool
needs_alias_check (const struct loop_body *body, const struct body_stmt *store)
{
  struct ir_stmt_info stored, other;
  ir_describe_stmt (store->stmt, &stored);
  FOR_EACH_BODY_STMT (entry, body)
    if (entry != store && entry->operation.opcode >= IR_OP_LOAD)
      {
        ir_describe_stmt (entry->stmt, &other);
        if (stored.kind != IR_STORE || other.kind > IR_STORE)
          return true;
        const struct ir_ref *ref
            = other.kind == IR_LOAD ? &other.from : &other.to;
        if ((ref->pointer != stored.to.pointer || ref->decl != stored.to.decl)
            && ir_may_overlap (ref, &stored.to))
          return true;
      }
  return false;
}

/* Return true if VALUE is computed, within DEPTH statements, from data that an
   earlier iteration of BODY has computed.  */

static bool
uses_carried_data (const struct loop_body *body, ir_value value, int depth)
{
  const struct body_stmt *entry = find_body_stmt (body, value);
  if (!entry || entry->variance != VARIANCE_DATA || !depth)
    return false;
  for (unsigned i = 0; i < entry->operation.operand_count; i++)
    if (uses_carried_data (body, entry->operation.operands[i], depth - 1))
      return true;
  if (!entry->is_loop_carried)
    return false;
  /* The previous element is only a permutation of a vector.  */
  const struct body_stmt *next = find_body_stmt (
      body, ir_get_phi_argument (entry->stmt, body->back_edge->ir));
  return next && next->operation.opcode != IR_OP_LOAD;
}

static bool
prevents_vectorization (const struct loop_body *body,
                        const struct body_stmt *entry,
                        bool allows_alias_checks)
{
  const struct ir_operation *operation = &entry->operation;
  switch (operation->opcode)
    {
    case IR_OP_CALL:
      return true;
    case IR_OP_LOAD:
      return !is_access_of_variance (body, entry, VARIANCE_REGULAR);
    case IR_OP_STORE:
      return !is_access_of_variance (body, entry, VARIANCE_REGULAR)
             || (!allows_alias_checks && needs_alias_check (body, entry));
    case IR_OP_EQUALITY:
    case IR_OP_ORDER:
      return uses_carried_data (body, operation->operands[0], 5)
             || uses_carried_data (body, operation->operands[1], 5);
    default:
      return false;
    }
}

/* Return true if ENTRY makes vector code of lanes of WIDTH bits expensive: it
   gives an access another stride, or baseline targets lack its operation.  */

static bool
is_expensive_in_vectors (const struct loop_body *body,
                         const struct body_stmt *entry, int64_t width)
{
  const struct ir_operation *operation = &entry->operation;
  if (entry->variance == VARIANCE_INVARIANT
      && operation->opcode != IR_OP_STORE)
    return false;
  int64_t constant = 0;
  bool is_constant
      = operation->operand_count == 2
        && ir_get_integer_value (operation->operands[1], &constant);
  struct ir_stmt_info info;
  switch (operation->opcode)
    {
    case IR_OP_LOAD:
    case IR_OP_STORE:
      ir_describe_stmt (entry->stmt, &info);
      struct ir_offset offset
          = (info.kind == IR_LOAD ? info.from : info.to).offset;
      return offset.index && offset.scale > width;
    case IR_OP_ADD:
      const struct body_stmt *base
          = find_body_stmt (body, operation->operands[0]);
      return base && base->is_loop_carried && is_constant
             && llabs (constant) > width / 8
             && ir_describe_type (ir_get_type (operation->result)).kind
                    == IR_POINTER;
    case IR_OP_MULTIPLY:
      return entry->variance == VARIANCE_DATA
                 ? width > 16 && !is_address_scaling (operation)
                 : !is_constant || constant > width / 8;
    case IR_OP_SHIFT:
      return get_variance (body, operation->operands[1]) != VARIANCE_INVARIANT;
    case IR_OP_DIVIDE:
      return ir_describe_type (ir_get_type (operation->result)).kind
             == IR_INTEGER;
    default:
      return false;
    }
}

enum vectorization
predict_vectorization (const struct function_context *context,
                       const struct loop_body *body,
                       const struct loop_bound *bound,
                       bool allows_alias_checks)
{
  if (!context->properties.vectorizes_loops || body->has_inner_loop || !bound
      || bound->limit_phi || bound->other_condition
      || !bound->induction.is_unconditional)
    return VECTORIZATION_UNLIKELY;
  FOR_EACH (const struct graph_block, block, body->blocks)
    for (const struct graph_edge *edge = block->succs;
         edge < block->succs + block->succ_count; edge++)
      if (edge != bound->exit_edge
          && !loop_contains (body->header, edge->dest))
        return VECTORIZATION_UNLIKELY;

  int64_t width = 0;
  bool has_one_width = true;
  FOR_EACH_BODY_STMT (entry, body)
    {
      if (prevents_vectorization (body, entry, allows_alias_checks)
          || (entry->operation.opcode >= IR_OP_LOAD
              && uses_conditional_cursor (body, entry)))
        return VECTORIZATION_UNLIKELY;
      ir_value value = entry->operation.opcode == IR_OP_STORE
                           ? ir_get_stored_value (entry->stmt)
                           : entry->operation.result;
      if (value
          && (entry->operation.opcode >= IR_OP_LOAD
              || (entry->is_loop_carried && entry->stmt != bound->induction.phi
                  && ir_describe_type (ir_get_type (value)).kind
                         != IR_POINTER)))
        {
          struct ir_type_info type = ir_describe_type (ir_get_type (value));
          has_one_width &= (!width || width == type.bits)
                           && (type.bits <= 32 || type.holds_floats);
          width = type.bits;
        }
    }
  FOR_EACH_BODY_STMT (entry, body)
    if (is_expensive_in_vectors (body, entry, width))
      return VECTORIZATION_POSSIBLE;
  return has_one_width && width ? VECTORIZATION_LIKELY
                                : VECTORIZATION_POSSIBLE;
}

int
estimate_lane_count (const struct loop_body *body)
{
  constexpr int VECTOR_BITS = 128;
  int64_t width = VECTOR_BITS / MIN_LANE_COUNT;
  FOR_EACH_BODY_STMT (entry, body)
    if (entry->operation.opcode == IR_OP_LOAD)
      width = MIN (
          width,
          ir_describe_type (ir_get_type (entry->operation.result)).bits);
  return (int)(VECTOR_BITS / width);
}
