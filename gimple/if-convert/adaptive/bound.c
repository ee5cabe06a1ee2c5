/* Finding the bound of a loop.  Unlike GCC's trip counts, it also exists for a
   cursor that only some iterations advance, as in a merge.  */

#include "if-convert/adaptive/bound.h"
#include "if-convert/relation.h"
#include "ir/query/branch.h"
#include "ir/query/cfg.h"
#include "ir/query/value.h"

constexpr int64_t MAX_STEP = 1 << 12;

/* The constants by which a value may differ from PHI.  */
struct offset_range
{
  ir_stmt phi;
  int64_t min, max;
  bool has_inner_offset; /* Some path gives neither MIN nor MAX.  */
  bool is_inexact;       /* There is a change of precision, or an extremum.  */
  bool has_extremum;
  int stmt_budget;
};

static void
add_offset (struct offset_range *range, ir_stmt phi, int64_t offset)
{
  if (!range->phi)
    range->min = range->max = offset;
  range->phi = phi;
  range->has_inner_offset |= range->min != range->max && offset != range->min
                             && offset != range->max;
  range->min = offset < range->min ? offset : range->min;
  range->max = offset > range->max ? offset : range->max;
}

/* Return the precision of VALUE; for a type such as a _BitInt, more than any
   that a bound may have.  */

static int64_t
get_precision (ir_value value)
{
  struct ir_type_info type = ir_describe_type (ir_get_type (value));
  return type.kind == IR_OPAQUE ? INT64_MAX : type.precision;
}

/* Store the integer constant VALUE in *RESULT, as a signed one.  */

static bool
get_signed_constant (ir_value value, int64_t *result)
{
  if (!ir_get_integer_value (value, result) || get_precision (value) > 64)
    return false;
  int shift = 64 - (int)get_precision (value);
  *result = (int64_t)((uint64_t)*result << shift) >> shift;
  return *result >= -MAX_STEP && *result <= MAX_STEP;
}

/* Add the offsets of VALUE + OFFSET to RANGE.  Return false unless they are
   all from one PHI of the header of BODY.  */

static bool
collect_offsets (const struct loop_body *body, ir_value value, int64_t offset,
                 struct offset_range *range)
{
  const struct body_stmt *entry = find_body_stmt (body, value);
  if (!entry || entry->block->loop != body->header || --range->stmt_budget < 0)
    return false;
  const ir_value *operands = entry->operation.operands;
  int64_t constant;
  switch (entry->operation.opcode)
    {
    case IR_OP_MOVE:
      range->is_inexact
          |= get_precision (value) != get_precision (operands[0]);
      return collect_offsets (body, operands[0], offset, range);
    case IR_OP_EXTREMUM:
      /* GCC folds "i < n && j < n" to this.  One of the two will do.  */
      range->is_inexact = range->has_extremum = true;
      return collect_offsets (body, operands[0], offset, range);
    case IR_OP_ADD:
      return get_signed_constant (operands[1], &constant)
             && collect_offsets (body, operands[0], offset + constant, range);
    case IR_OP_PHI:
      if (entry->is_loop_carried)
        {
          if (range->phi && range->phi != entry->stmt)
            return false;
          add_offset (range, entry->stmt, offset);
          return true;
        }
      for (unsigned i = 0; i < entry->block->pred_count; i++)
        if (!collect_offsets (
                body,
                ir_get_phi_argument (entry->stmt, entry->block->preds[i]->ir),
                offset, range))
          return false;
      return true;
    default:
      return false;
    }
}

static bool
find_induction (const struct loop_body *body, ir_value value,
                struct induction *induction)
{
  struct offset_range own = { .stmt_budget = 64 }, next = own;
  if (!collect_offsets (body, value, 0, &own))
    return false;
  ir_value next_value = ir_get_phi_argument (own.phi, body->back_edge->ir);
  if (!collect_offsets (body, next_value, 0, &next) || next.phi != own.phi
      || (next.min < 0) == (next.max > 0))
    return false;
  bool is_constant_step = next.min == next.max;
  *induction = (struct induction){
    .phi = own.phi,
    .step = next.max > 0 ? next.max : next.min,
    .is_unconditional = next.min && next.max && !own.has_extremum,
    .visits_each_step = value == next_value && !next.is_inexact
                        && !next.has_inner_offset
                        && (is_constant_step || !next.min || !next.max)
  };
  return true;
}

bool
has_induction (const struct loop_body *body)
{
  struct induction induction;
  FOR_EACH_BODY_STMT (entry, body)
    if (entry->is_loop_carried
        && find_induction (body, entry->operation.result, &induction))
      return true;
  return false;
}

/* Complete BOUND if the loop continues only while COMPARISON has the value
   IS_TRUE, and that bounds an induction variable.  */

static bool
match_comparison (const struct loop_body *body, ir_stmt comparison,
                  bool is_true, struct loop_bound *bound)
{
  unsigned relation = comparison ? ir_get_relation_mask (comparison) : 0;
  if (!relation)
    return false;
  relation ^= is_true ? 0 : ALL_RELATIONS;
  struct ir_operation operation = ir_describe_operation (comparison);
  for (int side = 0; side < 2; side++)
    {
      bound->value = operation.operands[side];
      bound->limit = operation.operands[!side];
      bound->relation = relation;
      struct induction limit = {};
      if (find_induction (body, bound->value, &bound->induction)
          && (relation
              & (bound->induction.step > 0 ? IR_RELATION_LESS
                                           : IR_RELATION_GREATER))
          && (!is_defined_in_body (body, bound->limit)
              || find_induction (body, bound->limit, &limit)))
        {
          bound->limit_phi = limit.phi;
          return get_precision (bound->value) >= 16
                 && get_precision (bound->value)
                        <= ir_describe_type (ir_get_index_type ()).precision;
        }
      relation = swap_relation (relation);
    }
  return false;
}

/* The same for the branch STMT, which may test a conjunction.  */

static bool
match_condition (const struct loop_body *body, ir_stmt stmt, bool is_true,
                 struct loop_bound *bound)
{
  struct ir_operation condition = ir_describe_operation (stmt);
  int64_t constant;
  if (get_precision (condition.operands[0]) != 1)
    return match_comparison (body, stmt, is_true, bound);
  const struct body_stmt *logic = find_body_stmt (body, condition.operands[0]);
  if (!logic || !ir_get_integer_value (condition.operands[1], &constant)
      || constant
      || ir_get_relation_mask (stmt)
             != (IR_RELATION_LESS | IR_RELATION_GREATER))
    return false;
  if (logic->operation.opcode != (is_true ? IR_OP_AND : IR_OP_OR))
    return match_comparison (body, logic->stmt, is_true, bound);
  bound->is_other_negated = !is_true;
  for (int side = 0; side < 2; side++)
    {
      bound->other_condition = logic->operation.operands[!side];
      if (match_comparison (
              body, ir_get_definition (logic->operation.operands[side]),
              is_true, bound))
        return true;
    }
  return false;
}

bool
find_loop_bound (const struct loop_body *body, struct loop_bound *bound)
{
  const struct graph_edge *stay_edge = body->back_edge;
  if (stay_edge->source->pred_count == 1
      && !ir_get_first_stmt (stay_edge->source->ir)
      && !ir_get_first_phi (stay_edge->source->ir))
    stay_edge = stay_edge->source->preds[0];
  const struct graph_block *block = stay_edge->source;
  if (block->succ_count != 2)
    return false;
  enum ir_edge_condition kind = ir_get_edge_condition (stay_edge->ir);
  *bound = (struct loop_bound){ stay_edge,
                                .exit_edge = get_other_edge (stay_edge) };
  return kind <= IR_IF_FALSE
         && !loop_contains (body->header, bound->exit_edge->dest)
         && match_condition (body, ir_get_final_stmt (block->ir),
                             kind == IR_IF_TRUE, bound);
}

bool
is_limit_reducible (const struct loop_bound *bound)
{
  return !bound->limit_phi
         && (bound->relation != (IR_RELATION_LESS | IR_RELATION_GREATER)
             || bound->induction.visits_each_step);
}
