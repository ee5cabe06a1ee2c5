/* A forward dataflow analysis of the stores to members.

   A write-back is legal only on a path on which the source has stored to that
   member, since the last barrier.  It then adds no data race and no write to
   read-only memory.  */

#include "legality/write-backs.h"
#include "analysis/counters.h"
#include "ir/query/value.h"
#include "legality/member-loads.h"

/* Return the state at the start of BLOCK, from the blocks that have been
   visited, which are the first VISITED_COUNT.  */

static struct dirty_state
join_states (const struct loop_region *region,
             const struct write_backs *result,
             const struct region_block *block, size_t visited_count)
{
  struct dirty_state state
      = { .surely_dirty = block->index ? ~(member_set)0 : 0 };
  for (unsigned i = 0; i < block->node->pred_count; i++)
    {
      const struct region_block *source
          = find_region_block (region, block->node->preds[i]->source->ir);
      if (!source || source->index >= visited_count)
        continue;
      const struct dirty_state *input = &result->after_blocks[source->index];
      state.maybe_dirty |= input->maybe_dirty;
      state.surely_dirty &= input->surely_dirty;
      state.maybe_retyped |= input->maybe_retyped;
    }
  return state;
}

static void
apply_access (struct dirty_state *state, const struct region_access *access,
              const struct access_target *target)
{
  state->maybe_retyped |= target->retyped & state->maybe_dirty;
  if (!target->member)
    return;
  member_set bit = get_member_bit (target->member);
  state->maybe_retyped &= ~bit;
  if (access->kind == ACCESS_STORE)
    {
      state->maybe_dirty |= bit;
      state->surely_dirty |= bit;
    }
}

static void
record_exit (struct write_backs *result, const struct dirty_state *state)
{
  result->deferrable &= ~state->maybe_retyped;
  result->flagged |= state->maybe_dirty & ~state->surely_dirty;
}

/* Return true if MEMBER needs a write-back exactly when it differs from its
   initial value.  The source computes with that value before any store, so it
   is defined.  An integer may wrap around to it, and then memory must still
   hold it.  */

static bool
is_dirty_when_changed (const struct member_table *table,
                       const struct member *member)
{
  if (ir_describe_type (member->accesses.at[0]->ref.type).kind != IR_POINTER)
    FOR_EACH (const struct region_access, access, table->region->accesses)
      if (table->targets[access->index].retyped & get_member_bit (member))
        return false;
  return is_strict_counter (table, member);
}

struct write_backs
analyze_write_backs (const struct member_table *table,
                     const struct overlap_tests *tests)
{
  const struct loop_region *region = table->region;
  struct write_backs result
      = { .before_accesses
          = POOL_NEW (struct dirty_state, region->accesses.count),
          .after_blocks = POOL_NEW (struct dirty_state, region->blocks.count),
          .deferrable = table->modified };
  size_t visited_count = 0;
  for (bool has_changed = true; has_changed;)
    {
      has_changed = visited_count == 0;
      FOR_EACH (const struct region_block, block, region->blocks)
        {
          struct dirty_state state
              = join_states (region, &result, block, visited_count);
          FOR_EACH (const struct region_access, access, block->accesses)
            {
              result.before_accesses[access->index] = state;
              apply_access (&state, access, &table->targets[access->index]);
            }
          struct dirty_state *old = &result.after_blocks[block->index];
          has_changed |= memcmp (old, &state, sizeof state) != 0;
          *old = state;
          visited_count += visited_count == block->index;
        }
    }

  FOR_EACH (const struct region_exit, exit, region->exits)
    record_exit (&result, &result.after_blocks[exit->source->index]);
  FOR_EACH (const struct overlap_test, test, *tests)
    if (test->access)
      record_exit (&result, &result.before_accesses[test->access->index]);
  FOR_EACH_MEMBER (member, table, result.flagged)
  if (is_dirty_when_changed (table, member))
    result.flagged &= ~get_member_bit (member);
  return result;
}

const struct access_proof *
prove_write_back (const struct write_backs *write_backs,
                  const struct dirty_state *state, const struct member *member)
{
  struct ir_ref ref = get_member_ref (member);
  return write_backs->deferrable & state->maybe_dirty & ~state->maybe_retyped
                 & get_member_bit (member)
             ? create_access_proof (&ref, MAY_STORE)
             : nullptr;
}
