/* A pragma may declare the iterations of a loop to be independent.  GCC keeps
   that when it inlines a call, although all iterations then share the locals
   of the callee.  A transformation can make such a loop vectorizable, so in
   transformed functions the vectorizer must find the dependences itself.

     loop (safelen = 16):                 loop (safelen = 0):
       local[a[i]] = x;            =>       local[a[i]] = x;
       y = local[b[i]];                     y = local[b[i]];
       local = {CLOBBER};                   local = {CLOBBER};  */

#include "fixup/parallel-loops.h"
#include "driver/driver.h"
#include "ir/edit/loop.h"
#include "ir/query/statement.h"
#include "ir/query/loop.h"

static bool
is_applicable (const struct function_context *)
{
  return ir_has_parallel_loops ();
}

static void
find_shared_local (void *plans, ir_stmt stmt)
{
  if (ir_get_clobbered_variable (stmt) && ir_is_in_parallel_loop (stmt))
    APPEND (*(struct plan_list *)plans,
            (struct transform_plan){
                .stmt = stmt,
                .remark = "the loop's iterations are not taken to be "
                          "independent, as they share a local" });
}

static void
find_shared_locals (const struct function_context *, struct plan_list *plans)
{
  ir_number_statements (find_shared_local, plans);
}

static void
clear_independence (ir_editor editor, const struct function_context *,
                    const struct plan_list *plans)
{
  for (size_t i = 0; i < plans->count; i++)
    ir_clear_loop_independence (editor, plans->at[i].stmt);
}

void
check_parallel_loops (void)
{
  /* It must run even when limit= is exhausted.  */
  static const struct transform transform = { .id = TRANSFORM_COUNT,
                                              .is_applicable = is_applicable,
                                              .analyze = find_shared_locals,
                                              .apply = clear_independence,
                                              .commit = COMMIT_NOTHING,
                                              .is_auxiliary = true };
  run_standalone_transform (&transform, nullptr);
}
