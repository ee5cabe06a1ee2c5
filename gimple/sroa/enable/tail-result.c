/* The result of a tail call cannot be split or packed.  If other paths return
   the same variable, the call gets a variable and a return of its own.

     if (c)                          if (c)
       r = f ();  [tail]               { t = f ();  [tail]  return t; }
     else                      =>    r.value = x;
       r.value = x, r.engaged = 1;   r.engaged = 1;
     return r;                       return r;  */

#include "sroa/enable/tail-result.h"
#include "analysis/tail-position.h"
#include "ir/edit/abi.h"
#include "ir/query/cfg.h"
#include "sroa/enable/variable-plan.h"

static bool
has_other_store (const struct variable *variable)
{
  FOR_EACH (const struct slice, slice, variable->slices)
    if (slice->writes && slice->use->info.kind != IR_CALL)
      return true;
  return false;
}

static void
find_shared_results (const struct function_context *context,
                     struct plan_list *plans)
{
  const struct scan *scan = context->pass_state;
  FOR_EACH (const struct variable, variable, scan->variables)
    {
      if (variable->rejection.code != REASON_TAIL_CALL_RESULT
          || !has_other_store (variable)
          || !ir_describe_passing (variable->info.type).count)
        continue;
      FOR_EACH (const struct slice, slice, variable->slices)
        if (slice->writes && slice->use->info.is_tail_call
            && !ir_ends_block (slice->use->stmt)
            && returns_call_result (slice->use->stmt, variable->decl))
          APPEND (*plans,
                  (struct transform_plan){
                      .stmt = slice->use->stmt,
                      .remark = "tail call given its own return, so that the "
                                "other results can be packed" });
    }
}

static void
separate_returns (ir_editor editor, const struct function_context *,
                  const struct plan_list *plans)
{
  for (size_t i = 0; i < plans->count; i++)
    ir_return_directly (editor, plans->at[i].stmt);
}

const struct transform tail_result_transform
    = { .id = TRANSFORM_PACK,
        .analyze = find_shared_results,
        .apply = separate_returns,
        .commit = COMMIT_SSA_UPDATE };
