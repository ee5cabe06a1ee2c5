/* A function whose allocation has been moved to the stack or deleted no longer
   throws bad_alloc, or returns an error for it.  But the linker may keep
   another unit's copy of an inline function or template, which still does.

     inline int f () { vector<int> v (8); ... }    // this copy cannot throw
     try { f (); } catch (bad_alloc &) { ... }     // yet the handler must stay

   So GCC and the plugin derive nothing from such a body for its callers.
   Hiding a body also prevents its inlining, so a transformed function keeps
   its allocations until the inliner has run.  */

#include "emit/link-safety.h"
#include "ir/edit/allocation.h"
#include "ir/edit/calls.h"
#include "ir/query/allocation.h"
#include "ir/query/body.h"
#include "ir/query/variable.h"

static unsigned initial_allocation_count;

bool
may_callers_trust_body (void)
{
  ir_function function = ir_get_current_node ();
  return !ir_has_mark (function, IR_MARK_OMITS_ALLOCATION)
         || !ir_is_replaceable (function);
}

void
record_omitted_allocation (void)
{
  ir_set_mark (ir_get_current_node (), IR_MARK_OMITS_ALLOCATION);
  if (ir_get_optimization ().has_inlined && !may_callers_trust_body ())
    ir_hide_body_from_callers (ir_get_current_node ());
}

static void
count_allocation (void *count, ir_stmt call, ir_function)
{
  *(unsigned *)count += ir_is_removable_allocation (call);
}

static unsigned
count_allocations (void)
{
  unsigned count = 0;
  ir_visit_calls (ir_get_current_node (), count_allocation, &count);
  return count;
}

static bool
must_keep_allocations (void)
{
  return !ir_get_optimization ().has_inlined
         && ir_has_mark (ir_get_current_node (), IR_MARK_TRANSFORMED);
}

void
begin_dead_code_elimination (void)
{
  if (must_keep_allocations ())
    ir_disable_allocation_dce ();
  else
    initial_allocation_count = count_allocations ();
}

void
end_dead_code_elimination (void)
{
  if (must_keep_allocations ())
    ir_restore_allocation_dce ();
  else if (initial_allocation_count
           && count_allocations () < initial_allocation_count)
    record_omitted_allocation ();
}

static void
inherit_from_callee (void *, ir_stmt call, ir_function)
{
  ir_function callee = ir_get_bound_callee (call);
  if (callee && ir_has_mark (callee, IR_MARK_OMITS_ALLOCATION))
    record_omitted_allocation ();
}

void
inherit_omitted_allocations (void)
{
  if (ir_has_mark (ir_get_current_node (), IR_MARK_OMITS_ALLOCATION))
    record_omitted_allocation ();
  else
    ir_visit_calls (ir_get_current_node (), inherit_from_callee, nullptr);
}
