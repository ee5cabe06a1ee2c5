/* Bounding the iterations of a loop region.  */

#include "analysis/trip-bound.h"
#include "ir/query/integer.h"
#include "ir/query/loop.h"
#include "ir/query/value.h"

static bool
is_executed_in_every_iteration (const struct loop_region *region,
                                const struct region_block *block)
{
  for (unsigned i = 0; i < region->header->pred_count; i++)
    {
      const struct graph_block *source = region->header->preds[i]->source;
      if (find_region_block (region, source->ir)
          && !dominates (block->node, source))
        return false;
    }
  return true;
}

/* Fill BOUND from the condition TEST, under which the loop continues.  Return
   false if TEST gives no bound.  */

static bool
analyze_test (struct evolution *evolution, const struct ir_comparison *test,
              struct trip_bound *bound)
{
  ir_datatype type = ir_get_type (test->left);
  int64_t precision = ir_describe_type (type).precision;
  int64_t address_bits = ir_describe_type (get_address_type ()).precision;
  const struct linear_form *left = get_value_form (evolution, test->left);
  const struct linear_form *right = get_value_form (evolution, test->right);
  bool is_left_limit = is_invariant_form (left);
  const struct linear_form *counter = is_left_limit ? right : left;
  bound->limit = is_left_limit ? left : right;
  struct interval step;
  if (test->relation == IR_EQUAL
      || (precision != address_bits && precision > address_bits / 2)
      || !is_invariant_form (bound->limit) || !get_form_step (counter, &step)
      || step.min != step.max || step.min == 0)
    return false;

  bound->is_decreasing = step.min < 0;
  bound->stride = llabs (step.min);
  if ((bound->stride & (bound->stride - 1))
      || (test->relation != IR_NOT_EQUAL
          && bound->is_decreasing != is_left_limit))
    return false;
  bool is_inclusive = test->relation == IR_LESS_EQUAL;
  bound->distance = add_forms (bound->is_decreasing
                                   ? add_forms (counter, bound->limit, -1)
                                   : add_forms (bound->limit, counter, -1),
                               create_constant_form (is_inclusive), 1);
  bound->is_signed = ir_is_signed_type (type);
  bound->requires_multiple
      = test->relation == IR_NOT_EQUAL && bound->stride > 1;
  bound->requires_headroom = precision == address_bits
                             && test->relation != IR_NOT_EQUAL
                             && (is_inclusive || bound->stride > 1);
  return bound->distance != nullptr;
}

const struct trip_bound *
find_trip_bound (const struct loop_region *region, struct evolution *evolution)
{
  struct trip_bound *best = nullptr;
  FOR_EACH (const struct region_exit, exit, region->exits)
    {
      const struct graph_block *node = exit->source->node;
      struct ir_comparison test;
      struct trip_bound bound = { .exit = exit };
      if (exit->is_side_exit || node->succ_count != 2
          || (best
              && ir_get_edge_probability (exit->edge->ir)
                     <= ir_get_edge_probability (best->exit->edge->ir))
          || !is_executed_in_every_iteration (region, exit->source)
          || !ir_get_edge_comparison (get_other_edge (exit->edge)->ir, &test)
          || !analyze_test (evolution, &test, &bound))
        continue;
      best = POOL_NEW (struct trip_bound, 1);
      *best = bound;
    }
  return best;
}
