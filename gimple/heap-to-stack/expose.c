/* Inlining the calls that hide an allocation or a closure from its owner.

     v = make_vector (n);              p = operator new (n * 4);
     sum = read_all (&v);              v.begin = p; ...
     ~vector (&v);                     sum = read_all (&v);
                                       operator delete (v.begin);

   The escape analysis enters callees, also through function pointers that it
   can resolve.  A goal is a heap object that then does not escape, or a
   closure that is called.  Its cost is the callees that allocate it or that
   would let it escape, cold ones included.  All of them are inlined, or
   none.  */

#include "heap-to-stack/expose.h"
#include "analysis/allocator-calls.h"
#include "analysis/object-set.h"
#include "cost/call-time.h"
#include "heap-to-stack/dump.h"
#include "ir/query/cfg.h"
#include "heap-to-stack/plan.h"
#include "heap-to-stack/resolve.h"
#include "ir/edit/body.h"
#include "ir/query/body.h"
#include "ir/query/report.h"
#include "legality/inlining.h"
#include "legality/recursion.h"
#include "legality/secret-objects.h"

/* The statements that may be inlined for each saved call in one execution of
   the function, and for one goal at most.  */
constexpr double STMTS_PER_SAVED_CALL = 400;
constexpr int64_t MAX_GOAL_STMTS = 1500;

/* The instructions that the code around a goal may execute for each saved
   call, which has about 100.  */
constexpr double MAX_TIME_PER_SAVED_CALL = 2500;

/* A goal that saves this many calls is taken to be in a loop.  */
constexpr double LOOP_FREQUENCY = 4;

struct expose_plan
{
  const struct activation *root;
  LIST (ir_stmt) calls;
};

struct search
{
  const struct function_context *context;
  const struct escape_analysis *analysis;
  struct inline_budget *budget;
  int64_t remaining_stmts;
  bool *is_inlined; /* By activation, for the goals that are accepted.  */
};

struct goal
{
  /* The callees that allocate the objects, or that are the closure's code.  */
  LIST (const struct activation *) activations;
  double frequency; /* Of the calls that it saves.  */
  /* The objects, and those from which they are reachable.  */
  object_set objects;
};

/* Whether the call of CALLEE passes or returns one of OBJECTS.  */

static bool
receives_object (const struct activation *callee, const object_set *objects)
{
  return passes_object (callee->caller, &callee->call->flow, objects);
}

/* Whether CALLEE is one of the activations of GOAL, or calls one.  */

static bool
leads_to_goal (const struct activation *callee, const struct goal *goal)
{
  FOR_EACH (const struct activation, start, goal->activations)
    for (const struct activation *inner = start; inner; inner = inner->caller)
      if (inner == callee)
        return true;
  return false;
}

static int64_t
count_reachable_stmts (const struct activation *activation)
{
  int64_t count = 0;
  FOR_EACH_REACHABLE_STMT (stmt, activation)
  count++;
  return count;
}

static bool
can_inline (ir_function caller, ir_function callee)
{
  struct ir_body_info info = ir_describe_body (callee);
  return info.has_body && !info.has_musttail && may_inline (caller, callee)
         && ir_describe_ipa_function (callee).frame_bytes
                <= MAX_CALLEE_FRAME_BYTES;
}

/* Whether CALLEE is a destructor that may zeroize a secret.  Inlined, those
   stores would be dead.  */

static bool
may_zeroize (const struct activation *callee)
{
  struct allocator_calls calls
      = get_allocator_calls (callee->body->function, can_inline);
  if (callee->is_resumed || !calls.has_release
      || calls.allocation_frequency > 0)
    return false;
  FOR_EACH_REACHABLE_STMT (stmt, callee)
  if (stmt->flow.kind == IR_FLOW_FILL_BYTES
      || (stmt->flow.kind == IR_FLOW_MOVE && stmt->flow.result.is_memory
          && stmt->flow.operands->base == IR_BASE_ZERO
          && (stmt->flow.result.size < 0
              || stmt->flow.result.size >= MIN_SECRET_BYTES)))
    return true;
  return false;
}

/* Whether one of the activations in IS_NEEDED receives a zeroized object.  A
   local that unknown code zeroizes has escaped; the marks alone would also
   cover each closure and generator.  */

static bool
inlines_secret (const struct search *search, const bool *is_needed)
{
  object_set secrets = {}, escaped_locals = {};
  FOR_EACH (const struct memory_object, object, search->analysis->objects)
    if (find_zeroizing_stmt (search->analysis, object))
      APPEND (secrets, object);
    else if (object->local && object->escape.code)
      APPEND (escaped_locals, object);
  add_holders (search->analysis, &secrets);
  FOR_EACH (const struct activation, callee, search->analysis->activations)
    if (callee->caller && is_needed[callee->index]
        && (receives_object (callee, &secrets)
            || ((ir_has_mark (callee->body->function,
                              IR_MARK_SEES_ZEROIZED_LOCAL)
                 || ir_has_mark (callee->caller->body->function,
                                 IR_MARK_SEES_ZEROIZED_LOCAL))
                && receives_object (callee, &escaped_locals))))
      return true;
  return false;
}

/* Whether GOAL belongs to a string, which often needs no allocation.  */

static bool
is_string (const struct goal *goal)
{
  FOR_EACH (const struct memory_object, object, goal->objects)
    if (object->character_arrays && object->character_arrays->end)
      return true;
  return false;
}

/* Return the time of the innermost loop of the current function in which GOAL
   starts, or else of the function.  */

static double
estimate_enclosing_time (const struct search *search, const struct goal *goal)
{
  const struct flow_stmt *start = goal->objects.at[0]->allocation;
  for (const struct activation *callee = goal->activations.at[0];
       callee->caller; callee = callee->caller)
    start = callee->call;
  const struct graph *graph = get_graph (search->context);
  const struct graph_block *block
      = find_graph_block (graph, ir_get_block (start->ir));
  return estimate_time_with_callees (graph, block ? block->loop : nullptr);
}

/* Mark the activations that GOAL needs as inlined if that is profitable.  */

static void
consider_goal (struct search *search, struct goal *goal)
{
  size_t count = search->analysis->activations.count;
  bool *is_needed = POOL_NEW (bool, count);
  int64_t cost = 0;
  is_needed[0] = true;
  for (size_t i = 1; i < count; i++)
    {
      const struct activation *callee = search->analysis->activations.at[i];
      bool is_on_path = leads_to_goal (callee, goal);
      if (!is_needed[callee->caller->index]
          || !(is_on_path || callee->requires_inlining))
        continue;
      is_needed[i] = get_stmt_state (callee->caller, callee->call)->target
                     && receives_object (callee, &goal->objects);
      /* The goal is then local to the callee, or out of reach.  */
      if (is_on_path && !is_needed[i])
        return;
      if (is_needed[i] && may_zeroize (callee))
        return;
      if (is_needed[i] && !search->is_inlined[i])
        cost += count_reachable_stmts (callee);
    }
  if (!cost)
    return;
  double time = estimate_enclosing_time (search, goal);
  if (ir_get_detailed_dump ())
    fprintf (
        ir_get_detailed_dump (),
        "Inlining %d statements would save %.2f calls in a time of %.0f\n",
        (int)cost, goal->frequency, time);
  int64_t available = search->remaining_stmts
                      - (goal->frequency < LOOP_FREQUENCY || is_string (goal)
                             ? search->budget->reserved_stmts
                             : 0);
  if (cost > MAX_GOAL_STMTS || cost > available
      || time > goal->frequency * MAX_TIME_PER_SAVED_CALL
      || (double)cost > goal->frequency * STMTS_PER_SAVED_CALL
      || inlines_secret (search, is_needed))
    return;
  search->remaining_stmts -= cost;
  double worth = goal->frequency / (double)cost;
  if (worth > search->budget->best_worth)
    search->budget->best_worth = worth;
  for (size_t i = 1; i < count; i++)
    search->is_inlined[i] |= is_needed[i];
}

/* Return how often OBJECT is allocated, or 0 if it cannot move to the
   stack.  */

static double
get_movable_frequency (const struct memory_object *object)
{
  if (!object->allocation || object->escape.code)
    return 0;
  struct ir_allocation call = ir_describe_allocation (object->allocation->ir);
  return get_constant_size (&call) > MAX_CONSTANT_SIZE
             ? 0
             : get_frequency (object->activation, object->allocation);
}

/* Whether some cell may point to either of the objects A and B.  */

static bool
share_cell (const struct goal *holders, const struct memory_object *a,
            const struct memory_object *b)
{
  FOR_EACH (const struct memory_object, holder, holders->objects)
    for (size_t i = 0; i < holder->cells.count; i++)
      if (find_address (&holder->cells.at[i].value, a)
          && find_address (&holder->cells.at[i].value, b))
        return true;
  return false;
}

/* The successive blocks of one container need the same destructor, so they are
   one goal.  */

static void
consider_allocation (struct search *search, const struct memory_object *object)
{
  struct goal goal = {};
  APPEND (goal.objects, object);
  add_holders (search->analysis, &goal.objects);
  bool is_first = true;
  FOR_EACH (const struct memory_object, other, search->analysis->objects)
    {
      double frequency = get_movable_frequency (other);
      if (frequency <= 0
          || (other != object && !share_cell (&goal, object, other)))
        continue;
      if (is_first && other != object)
        return;
      is_first = false;
      goal.frequency += frequency;
      APPEND (goal.activations, other->activation);
      if (!contains_object (&goal.objects, other))
        APPEND (goal.objects, other);
    }
  add_holders (search->analysis, &goal.objects);
  struct ir_allocation call = ir_describe_allocation (object->allocation->ir);
  int64_t size = get_constant_size (&call);
  if (goal.frequency >= MIN_ALLOCATION_FREQUENCY
      && ((size >= 0 && size <= MAX_REENTRANT_GROWTH)
          || !may_be_reentered (search->analysis, false)))
    consider_goal (search, &goal);
}

/* The private objects that an indirect call of CALLEE receives are a
   closure.  */

static void
consider_closure (struct search *search, const struct activation *callee)
{
  const struct ir_flow *flow = &callee->call->flow;
  struct goal goal = { .frequency = callee->frequency };
  if (flow->operands[0].base != IR_BASE_NAME || flow->is_virtual_call
      || flow->operand_count < 2 || goal.frequency < 1)
    return;
  struct value_set closure
      = get_term_value (callee->caller, &flow->operands[1]);
  for (unsigned i = 0; i < closure.address_count; i++)
    if (!closure.addresses[i].object->escape.code)
      APPEND (goal.objects, closure.addresses[i].object);
  /* An indirect call costs far less than an allocation.  */
  goal.frequency /= 4;
  APPEND (goal.activations, callee);
  add_holders (search->analysis, &goal.objects);
  if (goal.objects.count)
    consider_goal (search, &goal);
}

bool
may_have_goal (ir_function function)
{
  struct allocator_calls calls = get_allocator_calls (function, can_inline);
  return (calls.allocation_frequency >= MIN_ALLOCATION_FREQUENCY
          && (calls.has_indirect_call
              || (calls.has_release && calls.has_inlinable_call)))
         || (calls.has_indirect_call && ir_takes_function_address (function));
}

static void
find_goals (const struct function_context *context, struct plan_list *plans)
{
  struct search search = { context, .budget = context->pass_state };
  search.analysis
      = check_frame (context) ? nullptr : analyze_escapes (can_inline);
  if (!search.analysis)
    return;
  dump_escape_analysis (search.analysis);
  search.remaining_stmts = search.budget->remaining_stmts;
  search.is_inlined = POOL_NEW (bool, search.analysis->activations.count);
  FOR_EACH (const struct memory_object, object, search.analysis->objects)
    if (get_movable_frequency (object) > 0)
      consider_allocation (&search, object);
  FOR_EACH (const struct activation, callee, search.analysis->activations)
    if (callee->caller)
      consider_closure (&search, callee);
  if (search.budget->is_estimate)
    return;

  struct expose_plan *plan = POOL_NEW (struct expose_plan, 1);
  plan->root = search.analysis->activations.at[0];
  const struct activation *first = nullptr;
  int count = 0;
  FOR_EACH (const struct activation, callee, search.analysis->activations)
    if (callee->caller == plan->root && search.is_inlined[callee->index])
      {
        /* A call with several targets is split now, and inlined in the next
           round.  */
        if (!get_stmt_state (plan->root, callee->call)->next_target)
          APPEND (plan->calls, callee->call->ir);
        first = first ? first : callee;
        count++;
      }
  if (first)
    APPEND (*plans, (struct transform_plan){
                        .data = plan,
                        .stmt = first->call->ir,
                        .remark = pool_format (
                            "inlined '%s' and %d other calls to expose an "
                            "allocation or a closure",
                            ir_describe_body (first->body->function).name,
                            count - 1) });
}

static void
inline_calls (ir_editor editor, const struct function_context *,
              const struct plan_list *plans)
{
  const struct expose_plan *plan = plans->at[0].data;
  resolve_control_flow (editor, plan->root);
  ir_inline_bodies (editor, plan->calls.at, plan->calls.count);
}

const struct transform expose_transform = { .id = TRANSFORM_HEAP_TO_STACK,
                                            .analyze = find_goals,
                                            .apply = inline_calls,
                                            .commit = COMMIT_NOTHING };
