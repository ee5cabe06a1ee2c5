/* Aggregate copy propagation: reading the source of a copy instead of the
   variable that it initializes.

     t = *p;                   x = p->v[i];
     x = t.v[i];               *q = *p;
     *q = t;

   The copy must be its only store, and the source must be unchanged at each
   read.  */

#include "sroa/enable/copy-propagation.h"
#include "emit/access.h"
#include "ir/edit/emit.h"
#include "ir/edit/statement.h"
#include "ir/query/alias.h"
#include "ir/query/cfg.h"
#include "sroa/enable/variable-plan.h"

constexpr int MAX_SEARCHED_STMTS = 400;
/* Below this, two inline copies are faster than one call of memmove.  */
constexpr int MIN_MEMMOVE_BITS = 256 * 8;

/* A read of the variable, which is to read SOURCE instead.  */

struct propagated_read
{
  const struct slice *slice;
  const struct access_proof *source;
  bool may_overlap;
};

struct propagation
{
  const struct slice *store;
  LIST (struct propagated_read) reads;
};

/* Return the only store to VARIABLE if it is a block copy, or else null.  */

static const struct slice *
find_single_copy (const struct variable *variable)
{
  const struct slice *store = nullptr;
  FOR_EACH (const struct slice, slice, variable->slices)
    if (slice->writes)
      {
        if (store)
          return nullptr;
        store = slice;
      }
  return store && store->kind == SLICE_BLOCK
                 && store->use->info.kind == IR_COPY
             ? store
             : nullptr;
}

static bool
may_overlap_source (const struct slice *read, const struct slice *store)
{
  return ir_may_overlap (&read->use->info.to, &store->use->info.from);
}

/* Return true if the copy STORE covers and dominates READ, and the statement
   of READ can take another operand.  */

static bool
can_read_source (const struct scan *scan, const struct slice *read,
                 const struct slice *store)
{
  const struct use *use = read->use, *copy = store->use;
  if (use == copy || read->begin < store->begin || read->end > store->end
      || (use->block == copy->block ? use->number < copy->number
                                    : !ir_dominates (copy->block, use->block)))
    return false;
  /* GCC makes no tail call whose arguments overlap the caller's parameters,
     nor any once memmove has received the address of one.  */
  ir_decl source = copy->info.from.decl;
  bool is_parameter = source && ir_describe_variable (source).is_parameter;
  switch (use->info.kind)
    {
    case IR_COPY:
      if (read->kind != SLICE_BLOCK
          || ((read->end - read->begin < MIN_MEMMOVE_BITS
               || !scan->properties.may_add_calls || is_parameter)
              && may_overlap_source (read, store)))
        return false;
      break;
    case IR_LOAD:
      if (!use->info.from.decl || use->info.may_throw)
        return false;
      break;
    case IR_CALL:
      if (is_parameter || read->memory_use != USE_BY_VALUE || !read->is_by_name
          || !ir_takes_temporary (use->stmt))
        return false;
      break;
    default:
      return false;
    }
  return true;
}

/* Return the plan for the variable that STORE initializes, or null.  */

static struct propagation *
plan_propagation (const struct scan *scan, const struct slice *store)
{
  struct propagation *propagation = POOL_NEW (struct propagation, 1);
  propagation->store = store;
  int budget = MAX_SEARCHED_STMTS;
  FOR_EACH (const struct slice, slice, store->variable->slices)
    {
      if (!slice->reads)
        continue;
      const struct access_proof *source
          = can_read_source (scan, slice, store)
                ? prove_repeated_load (&store->use->info.from,
                                       store->use->stmt, slice->use->stmt,
                                       &budget)
                : nullptr;
      if (!source)
        return nullptr;
      APPEND (propagation->reads,
              (struct propagated_read){
                  slice, source,
                  slice->use->info.kind == IR_COPY
                      && may_overlap_source (slice, store) });
    }
  return propagation;
}

static void
find_propagations (const struct function_context *context,
                   struct plan_list *plans)
{
  const struct scan *scan = context->pass_state;
  FOR_EACH (const struct variable, variable, scan->variables)
    {
      const struct slice *store = has_only_memory_uses (variable, USE_INDEX)
                                      ? find_single_copy (variable)
                                      : nullptr;
      struct propagation *propagation
          = store ? plan_propagation (scan, store) : nullptr;
      if (!propagation)
        continue;
      struct transform_plan *plan
          = add_variable_plan (plans, variable, propagation,
                               "read the source of the copy instead of");
      FOR_EACH (const struct slice, slice, variable->slices)
        APPEND (plan->modified_stmts, slice->use->stmt);
    }
}

/* Make READ use the source of the copy STORE.  */

static void
redirect_read (ir_editor editor, const struct propagated_read *read,
               const struct slice *store)
{
  const struct slice *slice = read->slice;
  const struct use *use = slice->use;
  if (use->info.kind != IR_COPY)
    {
      redirect_loads (editor, use->stmt, slice->variable->decl, store->begin,
                      read->source);
      return;
    }
  ir_insert_before (editor, use->stmt);
  emit_copy (editor, prove_existing_access (&use->info, &use->info.to), 0,
             read->source, slice->begin - store->begin,
             slice->end - slice->begin, read->may_overlap);
  ir_remove_stmt (editor, use->stmt);
}

static void
propagate_aggregate_copies (ir_editor editor, const struct function_context *,
                            const struct plan_list *plans)
{
  FOR_EACH_PLAN (const struct propagation, propagation, plans)
    {
      for (size_t i = 0; i < propagation->reads.count; i++)
        redirect_read (editor, &propagation->reads.at[i], propagation->store);
      ir_mark_stale (editor, propagation->store->variable->decl);
      ir_remove_stmt (editor, propagation->store->use->stmt);
    }
}

const struct transform copy_propagation_transform
    = { .id = TRANSFORM_RELAY,
        .analyze = find_propagations,
        .apply = propagate_aggregate_copies };
