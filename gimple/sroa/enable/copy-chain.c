/* Replacing a chain of copies through single-use variables by one copy.

     b = a;                    d = a;
     c = b;
     d = c;

   Splitting has the same result, but gives every intermediate variable all the
   replacements of both ends.  */

#include "sroa/enable/copy-chain.h"
#include "emit/access.h"
#include "ir/edit/emit.h"
#include "ir/edit/statement.h"
#include "sroa/enable/variable-plan.h"

/* Splitting a shorter chain costs less than another iteration.  */
constexpr int MIN_CHAIN_LENGTH = 8;

struct copy_chain
{
  const struct use *first, *last;
  const struct access_proof *source;
};

/* If the destination of the copy USE is only read by a copy in the next
   statement, return that use; otherwise return null.  */

static struct use *
find_next_copy (const struct use *use)
{
  const struct slice *store = use->to;
  if (use->info.kind != IR_COPY || !store || store->variable->rejection.code)
    return nullptr;
  struct use *next = nullptr;
  FOR_EACH (const struct slice, slice, store->variable->slices)
    {
      if (slice == store || slice->kind == SLICE_CLOBBER)
        continue;
      if (next || slice != slice->use->from || slice->use->info.kind != IR_COPY
          || slice->begin != store->begin || slice->end != store->end
          || slice->use->block != use->block
          || slice->use->number != use->number + 1)
        return nullptr;
      next = slice->use;
    }
  return next;
}

/* Append to PLANS each chain of at least MIN_CHAIN_LENGTH copies.  */

static void
find_chains (const struct function_context *context, struct plan_list *plans)
{
  const struct scan *scan = context->pass_state;
  unsigned last_number = 0;
  FOR_EACH (const struct use, first, scan->uses)
    {
      if (first->number <= last_number || !first->from || !first->to)
        continue;
      int length = 0;
      const struct use *last = first;
      /* The two ends must be distinct variables, so that they cannot overlap.
       */
      for (const struct use *next;
           (next = find_next_copy (last)) && next->to
           && next->to->variable != first->from->variable;
           last = next)
        length++;
      const struct access_proof *source
          = length < MIN_CHAIN_LENGTH
                ? nullptr
                : prove_repeated_load (&first->info.from, first->stmt,
                                       last->stmt, &length);
      if (!source)
        continue;
      last_number = last->number;
      struct copy_chain *chain = POOL_NEW (struct copy_chain, 1);
      *chain = (struct copy_chain){ first, last, source };
      struct transform_plan *plan
          = add_variable_plan (plans, first->to->variable, chain,
                               "shortened the chain of copies through");
      for (const struct use *link = first; link;
           link = link == last ? nullptr : find_next_copy (link))
        APPEND (plan->modified_stmts, link->stmt);
    }
}

/* Replace each chain in PLANS by a copy from its source.  */

static void
shorten_chains (ir_editor editor, const struct function_context *,
                const struct plan_list *plans)
{
  FOR_EACH_PLAN (const struct copy_chain, chain, plans)
    {
      const struct ir_stmt_info *info = &chain->last->info;
      ir_insert_before (editor, chain->last->stmt);
      emit_copy (editor, prove_existing_access (info, &info->to), 0,
                 chain->source, 0, info->to.size, false);
      for (const struct use *link = chain->first; link != chain->last;
           link = find_next_copy (link))
        {
          ir_mark_stale (editor, link->to->variable->decl);
          ir_remove_stmt (editor, link->stmt);
        }
      ir_remove_stmt (editor, chain->last->stmt);
    }
}

const struct transform copy_chain_transform = { .id = TRANSFORM_RELAY,
                                                .analyze = find_chains,
                                                .apply = shorten_chains };
