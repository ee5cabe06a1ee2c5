/* Resolving calls from the value of a function pointer or a vtable pointer. */

#include "analysis/call-targets.h"
#include "ir/query/body.h"

constexpr unsigned MAX_VTABLES = 6; /* For one virtual call.  */

ir_function
get_virtual_method (const struct address *entry)
{
  ir_function method = nullptr;
  ir_find_virtual_method (entry->object->vtable, entry->range.begin, &method);
  return method;
}

/* Add the methods at ENTRIES to STATE, that of the virtual call STMT.  Return
   false if it may reach others, or if the address of the vtable does not
   identify the method.  */

static bool
find_virtual_targets (const struct flow_stmt *stmt,
                      const struct value_set *entries,
                      struct stmt_state *state, bool allows_several)
{
  if (may_point_elsewhere (entries) || entries->address_count > MAX_VTABLES)
    return false;
  bool may_be_duplicated = false;
  for (unsigned i = 0; i < entries->address_count; i++)
    {
      const struct address *entry = &entries->addresses[i];
      ir_function method;
      if (!entry->object->vtable || !entry->range.is_exact
          || !ir_find_virtual_method (entry->object->vtable,
                                      entry->range.begin, &method))
        return false;
      if (!method)
        continue;
      if (!ir_matches_signature (stmt->ir, method)
          || ir_may_diagnose_direct_call (method))
        return false;
      struct stmt_state *match = state;
      for (; match->target && match->target != method;
           match = match->next_target)
        if (!allows_several)
          return false;
        else if (!match->next_target)
          match->next_target = POOL_NEW (struct stmt_state, 1);
      match->target = method;
      may_be_duplicated |= entry->object->may_be_duplicated;
    }
  return !state->next_target || !may_be_duplicated;
}

bool
find_call_targets (const struct activation *activation,
                   const struct flow_stmt *stmt, bool allows_several)
{
  struct stmt_state *state = get_stmt_state (activation, stmt);
  struct value_set callee = get_term_value (activation, stmt->flow.operands);
  bool is_known;
  if (stmt->flow.is_virtual_call)
    is_known = find_virtual_targets (stmt, &callee, state, allows_several);
  else
    {
      state->target = callee.function;
      is_known = !callee.has_unknown && !callee.integer
                 && !callee.address_count
                 && !(callee.function && is_indirect_call (&stmt->flow)
                      && ir_may_diagnose_direct_call (callee.function));
    }
  if (!is_known)
    state->target = nullptr;
  return is_known;
}

/* Whether the call of CALLEE may reach a copy of it in another module.  */

static bool
may_leave_module (const struct activation *callee)
{
  if (!ir_is_bound_to_module (callee->body->function))
    return true;
  /* Only the virtual calls of the current function become direct.  */
  if (!callee->call->flow.is_virtual_call || !callee->caller->caller)
    return false;
  struct value_set entries
      = get_term_value (callee->caller, callee->call->flow.operands);
  for (unsigned i = 0; i < entries.address_count; i++)
    {
      const struct memory_object *object = entries.addresses[i].object;
      if (!object->vtable || object->may_be_duplicated
          || !ir_is_vtable_bound_to_module (object->vtable))
        return true;
    }
  return false;
}

void
mark_duplicated_vtables (struct memory_state *memory,
                         const struct activation *callee)
{
  if (!callee->body->vtables.count)
    return;
  const struct activation *outer = callee;
  while (outer->caller && !may_leave_module (outer))
    outer = outer->caller;
  for (size_t i = 0; outer->caller && i < callee->body->vtables.count; i++)
    {
      memory->is_changed |= !callee->vtables[i]->may_be_duplicated;
      callee->vtables[i]->may_be_duplicated = true;
    }
}
