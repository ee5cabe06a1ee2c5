/* Running one transformation: properties, conflicts, limit=, remarks, commit
   and verification.  Only this file creates an editor.  */

#include "driver/driver.h"
#include "driver/options.h"
#include "emit/defined.h"
#include "ir/edit/calls.h"
#include "ir/edit/editor.h"
#include "ir/edit/loop.h"
#include "ir/query/alias.h"
#include "ir/query/report.h"
#include <hashtab.h>

static long transform_count;
void (*transform_observer) (enum transform_id transform, bool is_after);

bool
is_transform_enabled (enum transform_id transform)
{
  return !options.disabled[transform]
         && (options.limit < 0 || transform_count < options.limit);
}

bool
begin_transform (enum transform_id transform)
{
  if (!is_transform_enabled (transform))
    return false;
  transform_count++;
  if (ir_get_current_node ())
    ir_set_mark (ir_get_current_node (), IR_MARK_TRANSFORMED);
  ir_count_event (transform_names[transform]);
  if (ir_get_detailed_dump ())
    fprintf (ir_get_detailed_dump (), "Transformation %ld: %s\n",
             transform_count, transform_names[transform]);
  return true;
}

/* Add the statements that PLAN modifies to the set *CLAIMED, which is created
   on demand.  Return false, and add none, if one is there already.  */

static bool
claim_stmts (const struct transform_plan *plan, htab_t *claimed)
{
  if (plan->modified_stmts.count && !*claimed)
    *claimed = htab_create (plan->modified_stmts.count, htab_hash_pointer,
                            htab_eq_pointer, nullptr);
  FOR_EACH (struct gimple, stmt, plan->modified_stmts)
    if (htab_find (*claimed, stmt))
      return false;
  FOR_EACH (struct gimple, stmt, plan->modified_stmts)
    *htab_find_slot (*claimed, stmt, INSERT) = stmt;
  return true;
}

/* Remove from PLANS those that TRANSFORM may not apply, and report the
   others.  */

static void
accept_plans (const struct transform *transform, struct plan_list *plans)
{
  htab_t claimed = nullptr;
  size_t accepted_count = 0;
  for (const struct transform_plan *plan = plans->at;
       plan < plans->at + plans->count; plan++)
    {
      if (!claim_stmts (plan, &claimed)
          || !(transform->is_auxiliary
               || begin_transform (plan->id ? *plan->id : transform->id)))
        continue;
      if (plan->remark && plan->variable)
        ir_remark_on_decl (IR_OPTIMIZED, plan->variable,
                           ir_get_execution_count (plan->stmt), "%s",
                           plan->remark);
      else if (plan->remark)
        ir_remark (IR_OPTIMIZED, plan->stmt, "%s", plan->remark);
      if (transform->report)
        transform->report (plan->data);
      plans->at[accepted_count++] = *plan;
    }
  plans->count = accepted_count;
  if (claimed)
    htab_delete (claimed);
}

bool
run_transform (const struct transform *transform,
               const struct function_context *context)
{
  if ((transform->id != TRANSFORM_COUNT
       && !is_transform_enabled (transform->id))
      || (transform->is_applicable && !transform->is_applicable (context)))
    return false;
  if (transform->required_properties)
    ir_init_loop_analyses (transform->required_properties
                           == REQUIRES_CLOSED_LOOPS);

  struct plan_list plans = {};
  transform->analyze (context, &plans);
  accept_plans (transform, &plans);
  bool is_observed = transform_observer && plans.count
                     && transform->commit == COMMIT_SSA_UPDATE;
  if (is_observed)
    transform_observer (transform->id, false);
  ir_editor editor = plans.count ? ir_create_editor () : nullptr;
  ir_set_oracle_valid (!editor);
  if (editor)
    transform->apply (editor, context, &plans);
  if (transform->required_properties)
    ir_finish_loop_analyses ();
  if (!editor)
    return false;

  if (is_observed)
    {
      ir_rename_ssa (editor);
      transform_observer (transform->id, true);
    }
  if (transform->commit == COMMIT_AND_SIMPLIFY)
    ir_commit (editor, define_pending_values);
  else if (transform->commit == COMMIT_SSA_UPDATE)
    {
      ir_update_ssa (editor);
      define_pending_values (editor);
    }
  ir_destroy_editor (editor);
  ir_set_oracle_valid (true);
  if (ir_get_optimization ().is_checking)
    ir_verify_function ();
  return true;
}

bool
run_standalone_transform (const struct transform *transform, void *pass_state)
{
  struct function_context context = create_function_context ();
  context.pass_state = pass_state;
  bool is_applied = run_transform (transform, &context);
  destroy_function_context (&context);
  pool_release ();
  return is_applied;
}
