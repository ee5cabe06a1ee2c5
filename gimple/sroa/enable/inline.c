/* Inlining the hot calls that keep a local in memory.

     while (more (&cursor))            while (cursor.at != cursor.end)
       advance (&cursor);                { ... the body of advance ... }

   GCC's inliner weighs a callee's size against the call alone.  It does not
   see that a whole variable goes to registers with the call, so it stops just
   short of most iterators and parser states.  This runs after it, on the calls
   that it found too large; scalar replacement follows.

   Under LTO it has no function bodies, so an early pass marks the functions
   whose bodies forbid inlining.  */

#include "sroa/enable/inline.h"
#include "cost/growth.h"
#include "driver/driver.h"
#include "driver/function-options.h"
#include "ir/edit/calls.h"
#include "ir/query/callbacks.h"
#include "legality/inlining.h"
#include "sroa/slice/scan.h"
#include "sroa/slice/zeroization.h"

/* Sizes are in instructions.  */
enum
{
  REGISTER_WORDS = 2, /* A larger aggregate is passed in memory.  */
  MAX_CALLEE_SIZE = 300,
  MAX_HELPER_SIZE = 60,
  MAX_CALLERS = 16,
  CALLEE_GROWTH = 200, /* Of the unit, if all calls of one callee went.  */
  CALLER_GROWTH = 2000,
  FRAME_GROWTH = 512, /* In bytes, beyond doubling.  */
  MAX_INLINED = 32,   /* Into one function.  */
  UNIT_GROWTH = 1000,
  UNIT_GROWTH_PERCENT = 2 /* Beyond that.  */
};

/* Calls for each run of the caller.  The second suffices if the callee's own
   body goes, so that the code only moves.  */
static const double hot_frequency = 2, usual_frequency = 0.9;
/* GCC guesses even odds for the test of each result, so it underestimates the
   later calls of a helper that returns a value or an error in memory.  */
static const double helper_frequency_factor = 6;
/* That of a call in nested loops.  */
static const double nested_frequency = 30;
/* The instructions that a short callee executes.  */
static const double max_short_time = 100;
/* The calls that remain in one run of any callee, and of a leaf.  */
static const double max_opaque_calls = 0.5, max_leaf_calls = 0.1;

/* A function, or a copy of one that is inlined into ENCLOSING.  */
struct body
{
  ir_function function;
  const struct body *enclosing;
};

struct search
{
  ir_function caller;
  /* What the caller may still grow by.  */
  int64_t instruction_capacity, frame_capacity;
  ir_call best_call;
  double best_benefit;
  int64_t best_cost;
};

/* Mark the functions that receive the address of the zeroized VARIABLE:
   inlined, they would let GCC keep its members in spill slots.  Where they are
   not known yet, mark the current function, which covers all its calls.  */

static void
mark_receivers (const struct variable *variable)
{
  bool has_unknown_receiver = is_address_copied (variable);
  FOR_EACH (const struct slice, slice, variable->slices)
    {
      if (slice->memory_use != USE_CALL)
        continue;
      ir_function callee = ir_get_bound_callee (slice->use->stmt);
      if (callee)
        ir_set_mark (callee, IR_MARK_SEES_ZEROIZED_LOCAL);
      else
        has_unknown_receiver |= !ir_get_callee_name (slice->use->stmt)
                                || ir_get_optimization ().is_streamed;
    }
  if (has_unknown_receiver)
    ir_set_mark (ir_get_current_node (), IR_MARK_SEES_ZEROIZED_LOCAL);
}

void
mark_function (void)
{
  if (!is_transform_enabled (TRANSFORM_INLINE)
      && !is_transform_enabled (TRANSFORM_CACHE))
    return;
  ir_function function = ir_get_current_node ();
  struct scan scan
      = { .position = SROA_EARLY, .properties = ir_describe_function () };
  scan_function (&scan);
  enum zeroization_kind kind = classify_function (&scan.properties);
  if (kind == NEVER_ZEROIZES)
    ir_set_mark (function, IR_MARK_NEVER_ZEROIZES);
  if (scan.properties.has_asm_label)
    ir_set_mark (function, IR_MARK_ASM_LABEL);
  if (ir_is_cloning_disabled ())
    ir_set_mark (function, IR_MARK_NO_CLONE);
  /* Inlined, its stores to a local would be dead, its musttail calls would be
     ordinary ones, and its labels would be defined twice.  */
  if (kind == ZEROIZES_DIRECTLY || scan.properties.has_musttail
      || scan.properties.has_asm_label)
    ir_set_mark (function, IR_MARK_NO_INLINE);
  FOR_EACH (const struct variable, variable, scan.variables)
    if (is_zeroized_after_call (&scan, variable))
      mark_receivers (variable);
  destroy_scan (&scan);
  pool_release ();
}

/* Return true if FUNCTION, which CALLEE describes, may be inlined into
   BODY.  */

static bool
can_inline (const struct search *search, const struct body *body,
            ir_function function, const struct ir_function_info *callee)
{
  for (; body; body = body->enclosing)
    if (ir_describe_ipa_function (body->function).decl == callee->decl)
      return false;
  return may_inline (search->caller, function)
         && !ir_has_mark (function, IR_MARK_SEES_ZEROIZED_LOCAL)
         && !reaches_no_inline_mark (function)
         && do_arguments_allow_inlining (function);
}

/* Return how often one run of FUNCTION calls a function that is not built in
   and that this pass cannot inline.  */

static double
estimate_opaque_calls (ir_function function)
{
  double frequency = 0;
  for (ir_call call = nullptr; (call = ir_get_next_call (function, call));)
    {
      struct ir_call_info info = ir_describe_call (call);
      if (info.is_inlined)
        frequency += estimate_opaque_calls (info.callee);
      else if (!info.is_built_in
               && (!info.exceeds_size_limit
                   || ir_describe_ipa_function (info.callee).instructions
                          > MAX_CALLEE_SIZE))
        frequency += ir_get_call_frequency (call);
    }
  return frequency;
}

/* Make CALL, a call of FUNCTION in BODY, the best one of SEARCH if inlining it
   is legal and more profitable.  */

static void
consider_call (struct search *search, const struct body *body, ir_call call,
               ir_function function)
{
  struct ir_call_summary summary = ir_summarize_call (call);
  double frequency = ir_get_call_frequency (call);
  struct ir_function_info callee = ir_describe_ipa_function (function);
  /* Much of such a callee, and of its call, packs and tests the aggregates. */
  bool is_value_helper
      = summary.aggregate_words && callee.instructions <= MAX_HELPER_SIZE;
  if (is_value_helper && summary.aggregate_words > REGISTER_WORDS)
    frequency *= helper_frequency_factor;
  bool passes_local = summary.local_or_read_only_pointers & ~summary.constants
                      || summary.aggregate_words > REGISTER_WORDS
                      || is_value_helper;
  /* A local need not be in memory until its destructor runs.  */
  if (summary.is_cold || frequency < usual_frequency || !passes_local
      || callee.is_destructor || callee.instructions > MAX_CALLEE_SIZE
      || callee.instructions > search->instruction_capacity
      || callee.frame_bytes > search->frame_capacity
      || !can_inline (search, body, function, &callee))
    return;

  double time = ir_estimate_body_time (function),
         opaque_calls = estimate_opaque_calls (function);
  bool is_short = time < max_short_time;
  /* The call is then a small part of the time, and the local probably stays in
     memory, while the caller gets more values that live across calls.  */
  if (!is_short && opaque_calls > max_opaque_calls)
    return;
  int64_t growth = ir_estimate_inline_growth (function);
  bool only_moves = 4 * growth <= callee.instructions;
  /* A function with many callers is a utility: other calls keep the locals
     that it receives in memory.  */
  bool is_utility
      = growth > CALLEE_GROWTH
        || ir_count_callers (function, MAX_CALLERS + 1) > MAX_CALLERS;
  if (is_utility ? frequency < nested_frequency || !is_short
                       || opaque_calls > max_leaf_calls
                 : frequency < hot_frequency && !only_moves)
    return;

  int64_t cost = only_moves ? 0 : callee.instructions;
  double benefit = frequency / (double)(cost + 1);
  if (benefit > search->best_benefit)
    {
      search->best_call = call;
      search->best_benefit = benefit;
      search->best_cost = cost;
    }
}

/* Consider the calls in BODY and in the bodies that are inlined into it.  */

static void
search_body (struct search *search, const struct body *body)
{
  if (ir_has_mark (body->function, IR_MARK_SEES_ZEROIZED_LOCAL))
    return;
  for (ir_call call = nullptr;
       (call = ir_get_next_call (body->function, call));)
    {
      struct ir_call_info info = ir_describe_call (call);
      if (info.is_inlined)
        search_body (search, &(struct body){ info.callee, body });
      else if (info.exceeds_size_limit && !info.is_speculative
               && !info.is_interposable)
        consider_call (search, body, call, info.callee);
    }
}

struct inlining
{
  ir_function function;
  struct ir_function_info initial; /* Before any call was inlined into it.  */
  int64_t budget;                  /* What the unit may still grow by.  */
  int64_t cost;                    /* Of the planned call.  */
};

static void
find_best_call (const struct function_context *context,
                struct plan_list *plans)
{
  struct inlining *inlining = context->pass_state;
  const struct ir_function_info *initial = &inlining->initial;
  struct ir_function_info current
      = ir_describe_ipa_function (inlining->function);
  struct search search
      = { .caller = inlining->function,
          .instruction_capacity
          = initial->instructions + CALLER_GROWTH - current.instructions,
          .frame_capacity
          = 2 * initial->frame_bytes + FRAME_GROWTH - current.frame_bytes };
  search_body (&search, &(struct body){ inlining->function, nullptr });
  inlining->cost = search.best_cost;
  if (search.best_call && search.best_cost <= inlining->budget)
    APPEND (*plans, (struct transform_plan){ .data = search.best_call });
}

static void
inline_call (ir_editor editor, const struct function_context *context,
             const struct plan_list *plans)
{
  struct inlining *inlining = context->pass_state;
  inlining->budget -= inlining->cost;

  ir_set_mark (inlining->function, IR_MARK_TRANSFORMED);
  ir_inline_call (editor, plans->at->data);
}

static const struct transform inline_transform = { .id = TRANSFORM_INLINE,
                                                   .analyze = find_best_call,
                                                   .apply = inline_call,
                                                   .commit = COMMIT_NOTHING };

void
inline_hot_calls (void)
{
  if (!is_transform_enabled (TRANSFORM_INLINE))
    return;
  struct inlining inlining = { .budget = compute_inlining_limit (
                                   UNIT_GROWTH, UNIT_GROWTH_PERCENT) };
  const struct function_context context = { .pass_state = &inlining };
  while ((inlining.function = ir_get_next_function (inlining.function)))
    {
      if (!do_arguments_allow_inlining (inlining.function))
        continue;
      inlining.initial = ir_describe_ipa_function (inlining.function);
      /* Inlining exposes the callee's own calls, so each step searches
         anew.  */
      for (int i = 0; i < MAX_INLINED && allows_inlining (&inlining.initial)
                      && run_transform (&inline_transform, &context);
           i++)
        ;
    }
  pool_release ();
}
