/* GCC makes no tail call while a local is live whose address is taken, unless
   its points-to analysis shows that the callee cannot use it.  The plugin's
   own addresses and selects can defeat that analysis, but give no callee
   access to a local.  So one that had none ends before the call, until GCC has
   chosen.  A callee may still compare its address, so it must not share a
   stack slot.

     *(c ? p : &dummy) = x;           *(c ? p : &dummy) = x;
                                =>    dummy = {CLOBBER};
     return next (n);                 return next (n);  */

#include "fixup/tail-positions.h"
#include "analysis/tail-position.h"
#include "driver/driver.h"
#include "ir/edit/abi.h"
#include "ir/edit/allocation.h"
#include "ir/edit/emit.h"
#include "ir/query/alias.h"
#include "ir/query/allocation.h"
#include "ir/query/body.h"
#include "ir/query/cfg.h"
#include "ir/query/operation.h"
#include "ir/query/statement.h"

constexpr int MAX_ALIAS_QUERIES = 10000;

typedef LIST (ir_decl) local_list;

struct tail_position
{
  local_list ended;
  LIST (unsigned) copied_slots; /* Arguments in those locals.  */
};

static void
append_local (void *locals, ir_decl local)
{
  APPEND (*(local_list *)locals, local);
}

struct call_list
{
  LIST (ir_stmt) calls;
  bool has_tail_position;
  int query_count;
};

static void
append_call (void *data, ir_stmt call, ir_function)
{
  struct call_list *list = data;
  if (!ir_calls_user_code (call))
    return;
  APPEND (list->calls, call);
  list->has_tail_position
      = list->has_tail_position || find_following_return (call);
}

static void
mark_if_private (void *data, ir_decl local)
{
  struct call_list *list = data;
  for (size_t i = 0; i < list->calls.count; i++)
    if (list->query_count++ >= MAX_ALIAS_QUERIES
        || ir_may_access_local (list->calls.at[i], local))
      return;
  ir_mark_private_local (local);
}

void
mark_private_locals (void)
{
  struct call_list list = {};
  ir_visit_calls (ir_get_current_node (), append_call, &list);
  if (list.has_tail_position)
    ir_visit_addressable_locals (mark_if_private, &list);
  pool_release ();
}

/* Remove the variable of OPERAND from LOCALS, or all if OPERAND is behind a
   pointer.  */

static void
remove_local (void *data, const struct ir_operand *operand)
{
  local_list *locals = data;
  for (size_t i = locals->count; i-- > 0;)
    if (locals->at[i] == operand->ref.decl
        || (!operand->ref.decl && !operand->is_address))
      locals->at[i] = locals->at[--locals->count];
}

/* Likewise, unless OPERAND is an argument in a variable, which can be passed
   in a copy.  */

static void
remove_unless_copied (void *data, const struct ir_operand *operand)
{
  struct tail_position *position = data;
  if (operand->is_address || operand->writes || operand->ref.size < 0
      || !operand->ref.decl)
    remove_local (&position->ended, operand);
  else
    for (size_t i = 0; i < position->ended.count; i++)
      if (position->ended.at[i] == operand->ref.decl)
        APPEND (position->copied_slots, operand->slot);
}

static void
find_tail_positions (const struct function_context *context,
                     struct plan_list *plans)
{
  local_list locals = {};
  ir_visit_private_locals (append_local, &locals);
  for (unsigned i = 0; locals.count && i < get_graph (context)->block_count;
       i++)
    for (ir_stmt call = ir_get_first_stmt (get_graph (context)->blocks[i].ir);
         call; call = ir_get_next_stmt (call))
      {
        /* The plugin and GCC pass such addresses to memcpy and its kin.  */
        ir_stmt last = ir_calls_user_code (call) ? find_following_return (call)
                                                 : nullptr;
        if (!last)
          continue;
        struct tail_position *position = POOL_NEW (struct tail_position, 1);
        ir_visit_private_locals (append_local, &position->ended);
        ir_for_each_operand (last, remove_local, &position->ended);
        ir_for_each_operand (call, remove_unless_copied, position);
        APPEND (*plans, (struct transform_plan){ position, .stmt = call });
      }
}

static void
add_clobbers (ir_editor editor, const struct function_context *,
              const struct plan_list *plans)
{
  FOR_EACH_PLAN (const struct tail_position, position, plans)
    {
      ir_stmt call = plans->at[position_index].stmt;
      for (size_t i = 0; i < position->copied_slots.count; i++)
        ir_copy_argument (editor, call, position->copied_slots.at[i]);
      ir_insert_before (editor, call);
      for (size_t i = 0; i < position->ended.count; i++)
        ir_emit_temporary_clobber (editor, position->ended.at[i]);
    }
}

void
end_private_locals (void)
{
  static const struct transform transform = { .id = TRANSFORM_COUNT,
                                              .analyze = find_tail_positions,
                                              .apply = add_clobbers,
                                              .commit = COMMIT_SSA_UPDATE,
                                              .is_auxiliary = true };
  run_standalone_transform (&transform, nullptr);
}
