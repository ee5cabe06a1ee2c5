/* Evaluating conversions, arithmetic and comparisons on sets of values.  */

#include "analysis/operations.h"

constexpr int64_t MIN_HEAP_ALIGNMENT = 8;

/* Return VALUE after a conversion to the result type of FLOW.  */

static struct value_set
convert_value (struct value_set value, const struct ir_flow *flow)
{
  bool is_preserved
      = flow->is_pointer_sized
        || (flow->value_bits && !value.address_count && !value.function
            && value.integer >> flow->value_bits == 0);
  return is_preserved ? value : obscure_value (value);
}

static struct value_set
compute_from_operands (const struct activation *activation,
                       const struct ir_flow *flow)
{
  struct value_set result = unknown_value;
  for (unsigned i = 0; i < flow->operand_count; i++)
    {
      struct value_set value = read_term (activation, &flow->operands[i]);
      if (value.address_count)
        join_values (&result, &value);
    }
  return obscure_value (result);
}

static struct value_set
add_operands (const struct activation *activation, const struct ir_flow *flow)
{
  struct value_set base = get_term_value (activation, &flow->operands[0]);
  struct value_set offset = get_term_value (activation, &flow->operands[1]);
  if (is_one_integer (&offset))
    return add_offset (base, offset.integer, flow->kind == IR_FLOW_ADD);
  if (flow->kind == IR_FLOW_ADD && is_one_integer (&base))
    return add_offset (offset, base.integer, true);
  if (flow->kind == IR_FLOW_ADD || offset.address_count)
    return compute_from_operands (activation, flow);
  /* The result of pointer arithmetic is within the objects of its base.  */
  struct value_set result = obscure_value (base);
  result.has_unknown
      = base.has_unknown || base.has_zero || base.integer || base.function;
  return result;
}

static struct value_set
align_address (const struct activation *activation, const struct ir_flow *flow)
{
  struct value_set value = get_term_value (activation, &flow->operands[0]);
  int64_t alignment = flow->operands[1].offset;
  if (may_point_elsewhere (&value))
    return obscure_value (value);
  struct value_set result = { .integer = value.integer == NULL_MEMBER
                                             ? NULL_MEMBER
                                             : value.integer & -alignment };
  result.has_zero = value.has_zero || (value.integer && !result.integer);
  for (unsigned i = 0; i < value.address_count; i++)
    {
      const struct address *address = &value.addresses[i];
      ir_decl local = address->object->local;
      if (!address->range.is_exact
          || alignment > (local ? ir_get_local_alignment (local)
                                : MIN_HEAP_ALIGNMENT))
        return obscure_value (value);
      struct value_set aligned
          = add_offset (get_address_value (address->object),
                        address->range.begin & -alignment, false);
      join_values (&result, &aligned);
    }
  return result;
}

/* Return the possible results of the comparison FLOW: 0, 1, both or none.  */

static struct value_set
compare_operands (const struct activation *activation,
                  const struct ir_flow *flow)
{
  struct value_set left = get_term_value (activation, &flow->operands[0]);
  const struct ir_term *right = &flow->operands[1];
  if (left.has_unknown || left.integer == NULL_MEMBER
      || right->base != IR_BASE_ZERO
      || (right->offset && (left.address_count || left.function)))
    return (struct value_set){ .has_zero = true, .integer = 1 };
  bool may_be_equal
      = right->offset ? left.integer == right->offset : left.has_zero;
  bool may_differ = left.address_count || left.function
                    || (left.has_zero && right->offset)
                    || (left.integer && left.integer != right->offset);
  bool is_equality = flow->kind == IR_FLOW_EQUAL;
  return (
      struct value_set){ .has_zero = is_equality ? may_differ : may_be_equal,
                         .integer = is_equality ? may_be_equal : may_differ };
}

struct value_set
evaluate_operation (const struct activation *activation,
                    const struct ir_flow *flow)
{
  switch (flow->kind)
    {
    case IR_FLOW_MOVE:
      return convert_value (read_term (activation, flow->operands), flow);
    case IR_FLOW_ADD:
    case IR_FLOW_ADVANCE:
      return add_operands (activation, flow);
    case IR_FLOW_ALIGN:
      return align_address (activation, flow);
    case IR_FLOW_EQUAL:
    case IR_FLOW_NOT_EQUAL:
      return convert_value (compare_operands (activation, flow), flow);
    default:
      return compute_from_operands (activation, flow);
    }
}

bool
may_take_edge (const struct activation *activation,
               const struct flow_stmt *last, const struct flow_edge *edge)
{
  const struct ir_flow *flow = &last->flow;
  if (flow->kind == IR_FLOW_SWITCH)
    {
      struct value_set index = get_term_value (activation, flow->operands);
      ir_function function = activation->body->function;
      return index.has_unknown || index.integer == NULL_MEMBER
             || index.address_count || index.function
             || (index.has_zero
                 && ir_find_case_edge (function, last->ir, 0) == edge->ir)
             || (index.integer
                 && ir_find_case_edge (function, last->ir, index.integer)
                        == edge->ir);
    }
  if ((flow->kind != IR_FLOW_EQUAL && flow->kind != IR_FLOW_NOT_EQUAL)
      || flow->result.base)
    return true;
  struct value_set outcomes = compare_operands (activation, flow);
  return edge->is_true_edge ? outcomes.integer : outcomes.has_zero;
}
