/* Planning stack buffers.

   An allocation of constant size, of which at most one block is live, gets a
   buffer of that size, and its calls are removed.  The others are grouped by
   the releases that they share, as the allocations of one container do.  */

#include "heap-to-stack/plan.h"
#include "analysis/allocator-calls.h"
#include "heap-to-stack/dump.h"
#include "ir/query/body.h"
#include "ir/query/report.h"
#include "ir/query/statement.h"
#include "ir/query/value.h"
#include "legality/recursion.h"
#include <sys/param.h>

/* The bytes that the buffers of a group have for run-time sizes.  */
constexpr int64_t VARIABLE_SIZE_BYTES = 512;

struct planner
{
  const struct escape_analysis *analysis;
  struct frame_budget *budget;
  struct ir_frame_options options;
  bool for_size, may_be_reentered;
  LIST (struct allocation_lifetime *) allocations;
};

/* Return FACTOR if it is a constant, limited to one more than
   MAX_CONSTANT_SIZE; otherwise -1.  */

static int64_t
get_limited_factor (ir_value factor)
{
  int64_t value;
  if (!ir_get_integer_value (factor, &value))
    return -1;
  return value < 0 || value > MAX_CONSTANT_SIZE ? MAX_CONSTANT_SIZE + 1
                                                : value;
}

int64_t
get_constant_size (const struct ir_allocation *call)
{
  if (call->string)
    return -1;
  int64_t size = get_limited_factor (call->size);
  int64_t count = call->count ? get_limited_factor (call->count) : 1;
  return size < 0 || count < 0 ? -1 : size * count;
}

static void
report_rejection (ir_stmt allocation, struct rejection rejection)
{
  const char *text = get_reason_text (rejection.code);
  int line = rejection.blocking_stmt
                 ? ir_get_stmt_position (rejection.blocking_stmt).line
                 : 0;
  const char *callee = rejection.code == REASON_PASSED_TO_CALL
                           ? ir_get_callee_name (rejection.blocking_stmt)
                           : nullptr;
  if (callee)
    text = pool_format ("%s ('%s')", text, callee);
  else if (line && rejection.blocking_stmt != allocation)
    text = pool_format ("%s (line %d)", text, line);
  ir_remark (IR_MISSED, allocation, "allocation stays on the heap: %s", text);
}

static void
report_if_allocation (void *reason, ir_stmt call, ir_function)
{
  if (ir_get_allocator_role (call) == IR_ROLE_ALLOCATE)
    report_rejection (
        call, (struct rejection){ *(enum reason_code *)reason, nullptr });
}

static bool
shares_release (const struct buffer_plan *plan,
                const struct allocation_lifetime *allocation)
{
  FOR_EACH (const struct allocation_lifetime, member, plan->allocations)
    for (size_t i = 0; i < member->releases.count; i++)
      for (size_t j = 0; j < allocation->releases.count; j++)
        if (member->releases.at[i].stmt == allocation->releases.at[j].stmt)
          return true;
  return false;
}

/* Move to PLAN the allocations of PLANNER that share releases with it.  */

static void
extend_group (struct planner *planner, struct buffer_plan *plan)
{
  for (size_t old_count = 0; old_count != plan->allocations.count;)
    {
      old_count = plan->allocations.count;
      for (size_t i = 0; i < planner->allocations.count; i++)
        {
          struct allocation_lifetime **other = &planner->allocations.at[i];
          if (*other && shares_release (plan, *other))
            {
              APPEND (plan->allocations, *other);
              *other = nullptr;
            }
        }
    }
}

/* Set the size and alignment of the buffers of PLAN, and return why it is not
   worth applying, or REASON_NONE.  */

static enum reason_code
size_buffers (const struct planner *planner, struct buffer_plan *plan)
{
  double frequency = 0;
  plan->size = plan->alignment = 1;
  FOR_EACH (const struct allocation_lifetime, allocation, plan->allocations)
    {
      int64_t size = get_constant_size (&allocation->call);
      plan->needs_canary |= allocation->object->written_end > MAX (size, 0);
      if (size < 0 || allocation->is_resizable)
        size = MAX (size, VARIABLE_SIZE_BYTES / plan->buffer_count);
      /* GCC assumes that an access through a type does not reach a variable
         that is smaller than the type.  */
      size = MAX (size, allocation->object->accessed_type_size);
      plan->size = MAX (plan->size, size);
      plan->alignment = MAX (plan->alignment, allocation->call.alignment);
      frequency
          += ir_get_stmt_frequency (ir_get_current_node (), allocation->stmt);
    }
  if (plan->needs_canary)
    plan->size = MAX (plan->size, planner->options.min_protected_size);
  if (plan->size > MAX_CONSTANT_SIZE)
    return REASON_HUGE_VARIABLE;
  if (plan->needs_canary && !planner->options.can_protect_stack)
    return REASON_NO_STACK_PROTECTOR;
  if (plan->has_fallback && planner->for_size)
    return REASON_FALLBACK_FOR_SIZE;
  return frequency < MIN_ALLOCATION_FREQUENCY ? REASON_RARELY_EXECUTED
                                              : REASON_NONE;
}

/* Set the tail calls of PLAN, and return whether its buffers are dead at
   each.  */

static bool
plan_tail_calls (const struct planner *planner, struct buffer_plan *plan)
{
  object_set blocks = {};
  FOR_EACH (const struct allocation_lifetime, allocation, plan->allocations)
    APPEND (blocks, allocation->object);
  plan->tail_calls = find_tail_calls (planner->analysis, blocks);
  return !plan->tail_calls.is_buffer_live;
}

static void
plan_group (struct planner *planner, const struct allocation_lifetime *first,
            struct plan_list *plans)
{
  struct buffer_plan *plan = POOL_NEW (struct buffer_plan, 1);
  APPEND (plan->allocations, first);
  plan->has_fallback = first->may_overlap || first->is_resizable
                       || get_constant_size (&first->call) < 0;
  if (plan->has_fallback)
    {
      planner->budget->needs_fallback = true;
      if (!planner->budget->allows_fallback)
        return;
      extend_group (planner, plan);
    }
  plan->has_flags = first->may_overlap || plan->allocations.count > 1;
  /* realloc grows a block in place.  */
  plan->buffer_count
      = plan->has_flags && !first->is_resizable ? MAX_BUFFERS : 1;
  enum reason_code reason = size_buffers (planner, plan);
  int64_t bytes = plan->buffer_count * roundup (plan->size, plan->alignment);
  int64_t growth = planner->budget->used_bytes + bytes;

  if (!reason && planner->may_be_reentered
      && (growth > MAX_REENTRANT_GROWTH || !plan_tail_calls (planner, plan)))
    reason = REASON_MAY_BE_REENTERED;
  if (!reason && growth > MAX_FRAME_GROWTH)
    reason = REASON_FRAME_LIMIT;
  if (reason)
    {
      if (planner->budget->allows_fallback)
        FOR_EACH (const struct allocation_lifetime, member, plan->allocations)
          report_rejection (member->stmt,
                            (struct rejection){ reason, nullptr });
      return;
    }
  if (planner->budget->is_report_only)
    return;
  planner->budget->used_bytes += bytes;
  APPEND (
      *plans,
      (struct transform_plan){
          .data = plan,
          .stmt = first->stmt,
          .remark = pool_format (
              plan->has_fallback
                  ? "moved allocations of up to %d bytes to the stack"
                  : "moved an allocation of %d bytes to the stack",
              (int)(plan->has_fallback ? plan->size
                                       : get_constant_size (&first->call))) });
}

/* Return why ALLOCATION fits no buffer, or REASON_NONE.  */

static enum reason_code
check_request (const struct ir_allocation *call)
{
  if (!call->alignment || call->alignment > MAX_ALIGNMENT)
    return REASON_OVER_ALIGNED;
  if (call->string)
    return REASON_NONE;
  int64_t size = get_constant_size (call), min_size, max_size;
  ir_get_value_bounds (call->size, &min_size, &max_size);
  return size > MAX_CONSTANT_SIZE
                 || (size < 0 && min_size > VARIABLE_SIZE_BYTES)
             ? REASON_HUGE_VARIABLE
             : REASON_NONE;
}

void
plan_buffers (const struct function_context *context, struct plan_list *plans)
{
  struct planner planner = { .budget = context->pass_state,
                             .options = ir_get_frame_options (),
                             .for_size = context->properties.for_size };
  bool reports = planner.budget->allows_fallback && ir_are_remarks_enabled ();
  enum reason_code reason = check_frame (context);
  planner.analysis = reason ? nullptr : analyze_escapes (nullptr);
  if (!reason && !planner.analysis)
    reason = REASON_ANALYSIS_LIMIT;
  if (reason)
    {
      if (reports)
        ir_visit_calls (ir_get_current_node (), report_if_allocation, &reason);
      return;
    }
  dump_escape_analysis (planner.analysis);
  planner.may_be_reentered = may_be_reentered (planner.analysis, true);
  FOR_EACH (const struct memory_object, object, planner.analysis->objects)
    if (object->allocation)
      {
        struct allocation_lifetime *lifetime
            = POOL_NEW (struct allocation_lifetime, 1);
        *lifetime = check_lifetime (context, planner.analysis, object);
        if (!lifetime->rejection.code)
          lifetime->rejection.code = check_request (&lifetime->call);
        if (!lifetime->rejection.code)
          APPEND (planner.allocations, lifetime);
        else if (reports)
          report_rejection (lifetime->stmt, lifetime->rejection);
      }
  for (size_t i = 0; i < planner.allocations.count; i++)
    {
      const struct allocation_lifetime *first = planner.allocations.at[i];
      planner.allocations.at[i] = nullptr;
      if (first)
        plan_group (&planner, first, plans);
    }
}
