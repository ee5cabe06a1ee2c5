/* The run-time tests of loop promotion.  All arithmetic is on unsigned
   addresses, so it is defined for any operands.

   The bytes FIRST to FIRST + WIDTH overlap the bytes BEGIN to END if

     FIRST + WIDTH - BEGIN <= WIDTH + END - BEGIN

   which is one comparison.  */

#include "loop-promotion/guards.h"
#include "emit/member-access.h"
#include "emit/speculation.h"
#include "ir/edit/emit.h"
#include "ir/edit/memory.h"
#include "ir/edit/region.h"
#include "ir/query/branch.h"
#include "ir/query/value.h"
#include "loop-promotion/cost.h"
#include "support/host.h"

/* Above one half, so that it is the long runs that take a branch.  */
constexpr double SHORT_LOOP_PROBABILITY = 0.55;
constexpr double FAILURE_PROBABILITY = 0.01;

ir_value
build_address_constant (int64_t value)
{
  ir_datatype type = get_address_type ();
  return ir_build_integer (
      type,
      (uint64_t)value & UINT64_MAX >> (64 - ir_describe_type (type).bits));
}

static ir_value
emit_with_constant (ir_editor editor, enum ir_operator op, ir_value value,
                    int64_t constant)
{
  return ir_emit_binary (editor, op, value, build_address_constant (constant));
}

static ir_value
emit_address (ir_editor editor, const struct entry_state *entry,
              ir_value value)
{
  drop_assumed_range (editor, value, entry->plan->region->header->idom);
  return ir_emit_convert (editor, get_address_type (), value);
}

/* Return the value in the first iteration of NAME, a PHI of the header.  */

static ir_value
get_initial_value (const struct entry_state *entry, ir_value name)
{
  return entry->phi_edge
             ? ir_get_phi_argument (ir_get_definition (name), entry->phi_edge)
             : name;
}

static ir_value emit_form (ir_editor editor, const struct entry_state *entry,
                           const struct linear_form *form);

/* Emit the value of SYMBOL in the first iteration.  */

static ir_value
emit_symbol (ir_editor editor, const struct entry_state *entry,
             const struct symbol *symbol)
{
  switch (symbol->kind)
    {
    case SYMBOL_INVARIANT:
      return symbol->value;
    case SYMBOL_PRODUCT:
      {
        ir_value first = emit_form (editor, entry, symbol->operands[0]);
        return ir_emit_binary (editor, IR_MULTIPLY, first,
                               emit_form (editor, entry, symbol->operands[1]));
      }
    case SYMBOL_TRUNCATION:
      return ir_emit_convert (editor, symbol->type,
                              emit_form (editor, entry, symbol->operands[0]));
    case SYMBOL_PHI:
      return get_initial_value (entry, symbol->value);
    default:
      ASSERT (symbol->kind == SYMBOL_MEMBER);
      return entry->member_values[symbol->member_index];
    }
}

static ir_value
emit_form (ir_editor editor, const struct entry_state *entry,
           const struct linear_form *form)
{
  ir_value sum = build_address_constant (form->constant);
  for (size_t i = 0; i < form->term_count; i++)
    {
      struct linear_term term = form->terms[i];
      ir_value product = emit_with_constant (
          editor, IR_MULTIPLY,
          emit_address (editor, entry,
                        emit_symbol (editor, entry, term.symbol)),
          llabs (term.coefficient));
      sum = ir_emit_binary (
          editor, term.coefficient > 0 ? IR_ADD : IR_SUBTRACT, sum, product);
    }
  return sum;
}

/* Emit a branch to the fallback of ENTRY if LEFT RELATION RIGHT.  */

static void
emit_guard (ir_editor editor, const struct entry_state *entry, ir_value left,
            enum ir_operator relation, ir_value right, double probability)
{
  ir_emit_side_exit (editor, ir_emit_binary (editor, relation, left, right),
                     entry->fallback, probability);
}

/* Emit the tests on which the steps of the symbols in FORM depend, except
   for the symbol KNOWN.  */

static void
emit_preconditions (ir_editor editor, const struct entry_state *entry,
                    const struct linear_form *form, const struct symbol *known)
{
  for (size_t i = 0; form && i < form->term_count; i++)
    {
      const struct symbol *symbol = form->terms[i].symbol;
      emit_preconditions (editor, entry, symbol->operands[0], nullptr);
      emit_preconditions (editor, entry, symbol->operands[1], nullptr);
      if (!symbol->precondition || symbol == known)
        continue;
      emit_guard (
          editor, entry, emit_form (editor, entry, symbol->precondition),
          IR_NOT_EQUAL, build_address_constant (0), FAILURE_PROBABILITY);
      emit_preconditions (editor, entry, symbol->precondition, symbol);
    }
}

/* Return the largest distance for which no range of PLAN wraps around.  */

static int64_t
get_distance_limit (const struct promotion_plan *plan)
{
  int64_t growth = 1;
  FOR_EACH (const struct overlap_test, test, plan->tests)
    {
      struct interval step = join_intervals (test->step, (struct interval){});
      growth = step.max - step.min > growth ? step.max - step.min : growth;
    }
  int64_t limit
      = ((int64_t)1 << (ir_describe_type (get_address_type ()).bits - 2))
        / growth;
  /* An immediate operand on most targets.  */
  return limit < INT32_MAX ? limit : INT32_MAX;
}

/* Emit the tests of the trip bound, and return how often the back edge can be
   taken.  */

static ir_value
emit_trip_bound (ir_editor editor, const struct entry_state *entry)
{
  const struct trip_bound *bound = entry->plan->trip_bound;
  ir_value distance = emit_form (editor, entry, bound->distance);
  emit_guard (editor, entry, distance, IR_LESS,
              build_address_constant ((get_min_trip_count (entry->plan) - 1)
                                      * bound->stride),
              SHORT_LOOP_PROBABILITY);
  emit_guard (editor, entry,
              build_address_constant (get_distance_limit (entry->plan)),
              IR_LESS, distance, FAILURE_PROBABILITY);
  emit_preconditions (editor, entry, bound->distance, nullptr);
  emit_preconditions (editor, entry, bound->limit, nullptr);
  if (bound->requires_multiple)
    emit_guard (
        editor, entry,
        emit_with_constant (editor, IR_AND, distance, bound->stride - 1),
        IR_NOT_EQUAL, build_address_constant (0), FAILURE_PROBABILITY);
  if (bound->requires_headroom)
    {
      /* The last value of the type in the counter's direction.  */
      uint64_t extreme = (uint64_t)bound->is_signed
                         << (ir_describe_type (get_address_type ()).bits - 1);
      emit_guard (editor, entry,
                  emit_with_constant (
                      editor, IR_XOR, emit_form (editor, entry, bound->limit),
                      (int64_t)(bound->is_decreasing ? extreme : ~extreme)),
                  IR_LESS, build_address_constant (bound->stride),
                  FAILURE_PROBABILITY);
    }
  return emit_with_constant (
      editor, IR_SHIFT_RIGHT,
      emit_with_constant (editor, IR_ADD, distance,
                          bound->requires_multiple ? 0 : bound->stride - 1),
      __builtin_ctzg ((uint64_t)bound->stride));
}

/* Emit the condition that the bytes in the range of TEST from ADDRESS, and the
   EXTRA_WIDTH bytes before those, overlap its members.  */

static ir_value
emit_overlap (ir_editor editor, const struct entry_state *entry,
              const struct overlap_test *test, ir_value address,
              ir_value extra_width)
{
  struct interval members
      = get_member_range (entry->plan->table, test->members);
  ir_value origin = emit_with_constant (
      editor, IR_ADD,
      emit_address (editor, entry,
                    entry->object_addresses[test->object->index]),
      members.min - test->range.max);
  ir_value distance = ir_emit_binary (editor, IR_SUBTRACT, address, origin);
  return ir_emit_binary (editor, IR_LESS_EQUAL, distance,
                         emit_with_constant (editor, IR_ADD, extra_width,
                                             test->range.max - test->range.min
                                                 + members.max - members.min));
}

ir_value
emit_access_overlap (ir_editor editor, const struct entry_state *entry,
                     const struct overlap_test *test, const struct ir_ref *ref)
{
  ir_value zero = build_address_constant (0);
  ir_value address = ir_emit_advance (editor, ref, zero).source;
  return emit_overlap (editor, entry, test,
                       emit_address (editor, entry, address), zero);
}

/* Emit TEST for a loop that takes its back edge at most REPEAT_COUNT times. */

static void
emit_range_test (ir_editor editor, const struct entry_state *entry,
                 const struct overlap_test *test, ir_value repeat_count)
{
  struct interval step = join_intervals (test->step, (struct interval){});
  emit_preconditions (editor, entry, test->base, nullptr);
  ir_value first = emit_form (editor, entry, test->base);
  ir_value highest = ir_emit_binary (
      editor, IR_ADD, first,
      emit_with_constant (editor, IR_MULTIPLY, repeat_count, step.max));
  ir_value width = emit_with_constant (editor, IR_MULTIPLY, repeat_count,
                                       step.max - step.min);
  ir_emit_side_exit (editor,
                     emit_overlap (editor, entry, test, highest, width),
                     entry->fallback, FAILURE_PROBABILITY);
}

/* Emit the test that the promoted members of OBJECT at ADDRESS end in the same
   page as its anchor.  */

static void
emit_page_test (ir_editor editor, const struct entry_state *entry,
                const struct member_object *object, ir_value address)
{
  const struct promotion_plan *plan = entry->plan;
  member_set members
      = object->members & plan->promoted & ~plan->loads.accessible;
  if (!members)
    return;
  int64_t anchor = plan->loads.anchor_ends[object->index] / 8 - 1;
  int64_t excess = get_member_range (plan->table, members).max - anchor;
  ir_value page_offset = emit_with_constant (
      editor, IR_AND,
      emit_with_constant (editor, IR_ADD,
                          emit_address (editor, entry, address), anchor),
      MIN_PAGE_BYTES - 1);
  emit_guard (editor, entry, build_address_constant (MIN_PAGE_BYTES - excess),
              IR_LESS_EQUAL, page_offset, FAILURE_PROBABILITY);
}

static void
emit_member_loads (ir_editor editor, struct entry_state *entry)
{
  const struct promotion_plan *plan = entry->plan;
  FOR_EACH (const struct member_object, object, plan->table->objects)
    {
      if (!(object->members & plan->promoted))
        continue;
      ir_value address = object->parent
                             ? entry->member_values[object->parent->index]
                         : object->decl ? ir_get_address (object->decl)
                                        : object->pointer;
      entry->object_addresses[object->index] = address;
      for (size_t i = 0; i < object->carried_pointers.count; i++)
        {
          ir_value carried = emit_address (
              editor, entry,
              get_initial_value (entry, object->carried_pointers.at[i]));
          emit_guard (editor, entry, carried, IR_NOT_EQUAL,
                      emit_address (editor, entry, address),
                      FAILURE_PROBABILITY);
        }
      if (object == plan->loads.witnessed_object)
        emit_guard (editor, entry, entry->witnessed_address, IR_NOT_EQUAL,
                    emit_address (editor, entry, address),
                    FAILURE_PROBABILITY);
      emit_page_test (editor, entry, object, address);
      FOR_EACH_MEMBER (member, plan->table, object->members & plan->promoted)
      entry->member_values[member->index] = emit_member_load (
          editor, prove_member_load (&plan->loads, member), address);
    }
}

void
emit_entry (ir_editor editor, struct entry_state *entry)
{
  const struct promotion_plan *plan = entry->plan;
  entry->object_addresses = POOL_NEW (ir_value, plan->table->objects.count);
  entry->member_values = POOL_NEW (ir_value, plan->table->members.count);
  /* A short run reaches the original loop after as little as possible.  */
  bool is_bound_first = plan->trip_bound
                        && !may_depend_on_member (plan->trip_bound->distance)
                        && !may_depend_on_member (plan->trip_bound->limit);
  ir_value repeat_count = is_bound_first ? emit_trip_bound (editor, entry)
                                         : build_address_constant (0);
  emit_member_loads (editor, entry);
  if (plan->trip_bound && !is_bound_first)
    repeat_count = emit_trip_bound (editor, entry);
  FOR_EACH (const struct overlap_test, test, plan->tests)
    if (!test->access)
      emit_range_test (editor, entry, test, repeat_count);
}
