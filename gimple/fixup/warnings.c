/* The accesses to a stack buffer have their bounds warnings suppressed, as GCC
   cannot relate their offsets to the test of the size.  GCC's loop passes
   replace such statements by ones that have only the same source location.

     for (i = 0; i < 200; i++)
       p[i] = 0;  (suppressed)     =>     memset (p, 0, 800);  (suppressed)

   GCC also warns about a release of a buffer whose guard it cannot fold, as in
   free (stpcpy (p, s) - n).  That warning ignores suppression.  */

#include "fixup/warnings.h"
#include "driver/driver.h"
#include "ir/edit/allocation.h"
#include "ir/query/allocation.h"

static void
add_plan (void *plans, ir_stmt stmt)
{
  APPEND (*(struct plan_list *)plans, (struct transform_plan){ .stmt = stmt });
}

static void
find_replacements (const struct function_context *, struct plan_list *plans)
{
  ir_visit_unsuppressed_accesses (add_plan, plans);
}

static void
suppress_warnings (ir_editor editor, const struct function_context *,
                   const struct plan_list *plans)
{
  for (size_t i = 0; i < plans->count; i++)
    ir_suppress_bounds_warnings (editor, plans->at[i].stmt);
}

static void
find_releases (const struct function_context *, struct plan_list *plans)
{
  ir_visit_buffer_releases (add_plan, plans);
}

static void
hide_pointers (ir_editor editor, const struct function_context *,
               const struct plan_list *plans)
{
  for (size_t i = 0; i < plans->count; i++)
    ir_hide_argument (editor, plans->at[i].stmt, 0);
}

void
restore_warning_suppression (void)
{
  static const struct transform accesses = { .id = TRANSFORM_COUNT,
                                             .analyze = find_replacements,
                                             .apply = suppress_warnings,
                                             .commit = COMMIT_NOTHING,
                                             .is_auxiliary = true };
  static const struct transform releases = { .id = TRANSFORM_HEAP_TO_STACK,
                                             .analyze = find_releases,
                                             .apply = hide_pointers,
                                             .commit = COMMIT_NOTHING,
                                             .is_auxiliary = true };
  run_standalone_transform (&accesses, nullptr);
  run_standalone_transform (&releases, nullptr);
}
