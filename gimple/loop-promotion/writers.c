/* A writer stores characters through a cursor in memory, or calls a small
   function that does.  A loop is promoted only once its writers are inlined.

     loop:                           loop:
       push_back (s, a);               if (s->size == capacity) grow (s);
       push_back (s, b);               s->data[s->size++] = a; ...

   GCC's inliner would first inline `grow' into its only caller, and then find
   that one too large.  */

#include "loop-promotion/writers.h"
#include "analysis/loop-region.h"
#include "cost/growth.h"
#include "driver/driver.h"
#include "emit/unwinding.h"
#include "ir/edit/body.h"
#include "ir/edit/calls.h"
#include "ir/query/body.h"
#include "ir/query/cfg.h"
#include "ir/query/loop.h"
#include "ir/query/member.h"
#include "legality/inlining.h"
#include "legality/recursion.h"

/* Sizes are in instructions.  */
constexpr int64_t MAX_WRITER_SIZE = 50;
constexpr int64_t MAX_LOOP_GROWTH = 250;
constexpr int64_t UNIT_GROWTH = 300;
constexpr int64_t UNIT_GROWTH_PERCENT = 1;
constexpr int MAX_ROUNDS = 3;
/* Calls for each iteration: of a writer that is worth inlining, and of another
   function that prevents the promotion.  */
constexpr double MIN_WRITER_FREQUENCY = 0.1;
constexpr double MAX_BARRIER_FREQUENCY = 0.45;
/* GCC inlines a function of this size by itself.  */
constexpr int64_t MAX_TRIVIAL_SIZE = 15;

/* Return the definition of CALLEE if it is a small writer, and else null.  */

static ir_function
find_small_writer (ir_function callee)
{
  callee = callee ? ir_resolve_alias (callee) : nullptr;
  return callee && ir_has_mark (callee, IR_MARK_WRITER)
                 && ir_describe_body (callee).instructions <= MAX_WRITER_SIZE
             ? callee
             : nullptr;
}

static void
detect_writer_call (void *is_found, ir_stmt, ir_function callee)
{
  *(bool *)is_found |= find_small_writer (callee) != nullptr;
}

void
mark_writer (void)
{
  bool is_writer = ir_count_cursor_stores () > 0;
  if (!is_writer)
    ir_visit_calls (ir_get_current_node (), detect_writer_call, &is_writer);
  if (is_writer)
    ir_set_mark (ir_get_current_node (), IR_MARK_WRITER);
}

/* The calls in one loop, outside its inner loops.  */
struct loop_calls
{
  LIST (ir_stmt) writers;
  int64_t growth;
  double barrier_frequency;
};

struct search
{
  const struct graph *graph;
  struct loop_calls *loops; /* By the ORDER of the header.  */
};

static bool
can_inline_writer (ir_stmt call, ir_function writer)
{
  ir_function caller = ir_get_current_node ();
  return !is_recursive (writer) && ir_describe_body (writer).has_body
         && ir_describe_ipa_function (writer).frame_bytes
                <= MAX_CALLEE_FRAME_BYTES
         && !reaches_no_inline_mark (writer)
         && !ir_has_mark (writer, IR_MARK_SEES_ZEROIZED_LOCAL)
         && may_inline (caller, writer) && ir_matches_signature (call, writer);
}

static void
classify_call (void *data, ir_stmt call, ir_function callee)
{
  const struct search *search = data;
  const struct graph_block *block
      = find_graph_block (search->graph, ir_get_block (call));
  if (!block || !block->loop || !is_barrier (call))
    return;
  struct loop_calls *loop = &search->loops[block->loop->order];
  double header_frequency = ir_describe_block (block->loop->ir).frequency;
  double frequency
      = header_frequency > 0
            ? ir_describe_block (block->ir).frequency / header_frequency
            : 0;
  ir_function writer = find_small_writer (callee);
  ir_function definition = callee ? ir_resolve_alias (callee) : nullptr;
  if (writer && frequency >= MIN_WRITER_FREQUENCY
      && can_inline_writer (call, writer))
    {
      APPEND (loop->writers, call);
      loop->growth += ir_describe_body (writer).instructions;
    }
  else if ((!definition
            || ir_describe_body (definition).instructions > MAX_TRIVIAL_SIZE)
           && frequency > loop->barrier_frequency)
    loop->barrier_frequency = frequency;
}

/* The pass state is the int64_t by which the unit may still grow.  */

static void
find_writer_calls (const struct function_context *context,
                   struct plan_list *plans)
{
  struct search search = { .graph = get_graph (context) };
  search.loops = POOL_NEW (struct loop_calls, search.graph->block_count);
  ir_visit_calls (ir_get_current_node (), classify_call, &search);
  int64_t *budget = context->pass_state;
  for (unsigned i = search.graph->block_count; i-- > 0;)
    {
      const struct loop_calls *loop = &search.loops[i];
      if (loop->barrier_frequency > MAX_BARRIER_FREQUENCY
          || loop->growth > MAX_LOOP_GROWTH || loop->growth > *budget
          || !loop->writers.count
          || ir_is_block_cold (search.graph->blocks[i].ir))
        continue;
      *budget -= loop->growth;
      for (const ir_stmt *call = loop->writers.at;
           call < loop->writers.at + loop->writers.count; call++)
        APPEND (*plans,
                (struct transform_plan){
                    .stmt = *call,
                    .remark = pool_format (
                        "inlined '%s' to keep its cursor in a register",
                        ir_get_callee_name (*call)) });
    }
}

static void
inline_calls (ir_editor editor, const struct function_context *,
              const struct plan_list *plans)
{
  ir_stmt *calls = POOL_NEW (ir_stmt, plans->count);
  for (size_t i = 0; i < plans->count; i++)
    calls[i] = plans->at[i].stmt;
  ir_inline_bodies (editor, calls, plans->count);
  run_scalar_cleanups (editor);
  ir_update_call_graph (editor);
}

void
inline_writers (void)
{
  static const struct transform transform = { .id = TRANSFORM_INLINE,
                                              .analyze = find_writer_calls,
                                              .apply = inline_calls,
                                              .commit = COMMIT_NOTHING };
  if (!is_transform_enabled (TRANSFORM_LOOP_PROMOTION))
    return;
  find_recursive_functions ();
  int64_t budget = compute_inlining_limit (UNIT_GROWTH, UNIT_GROWTH_PERCENT);
  for (ir_function f = nullptr; (f = ir_get_next_body (f));)
    {
      if (!ir_has_mark (f, IR_MARK_WRITER)
          || ir_has_mark (f, IR_MARK_SEES_ZEROIZED_LOCAL))
        continue;
      ir_enter_function (f);
      for (int i = 0; i < MAX_ROUNDS && ir_has_loops ()
                      && run_standalone_transform (&transform, &budget);
           i++)
        ;
      ir_leave_function ();
    }
}
