/* The rules for loading members before the first iteration.

   A member may be loaded if an access shows that it exists.  A later one needs
   a run-time test that it is in the same page.

   An access in an earlier iteration shows the same, which a flag records where
   only some iterations make one.  If a member points to the object, the
   address is recorded too, as a store may have changed that member since.

   A load that the source would not have made may race with another thread. Its
   value is then never used, as a barrier is followed by new loads.  */

#include "legality/member-loads.h"
#include "legality/member-evidence.h"

constexpr double MIN_WITNESS_FREQUENCY = 0.2;
/* The page test fails for one address in 16 at this distance.  */
constexpr int64_t MAX_PAGE_TEST_BITS = MIN_PAGE_BYTES / 16 * 8;

/* Find the blocks that show most about the objects of the NEEDED members; add
   that to EVIDENCE, and them to LOADS.  KNOWN is by block.  This covers only
   pointers that are defined before the loop.  */

static void
find_witnesses (const struct member_table *table, const struct evidence *known,
                member_set needed, struct evidence *evidence,
                struct member_loads *loads)
{
  member_set eligible = 0;
  FOR_EACH (const struct member_object, object, table->objects)
    if (object->pointer && !(object->members & evidence->existing)
        && ir_get_permanent_extent (nullptr, object->pointer).end <= 0)
      eligible |= object->members;
  needed &= eligible;
  struct evidence best = {};
  FOR_EACH (const struct region_block, block, table->region->blocks)
    if (block->frequency >= MIN_WITNESS_FREQUENCY
        && __builtin_popcountg (known[block->index].existing & needed)
               > __builtin_popcountg (best.existing & needed))
      best = known[block->index];
  best.existing &= eligible;
  best.declared &= eligible;
  if (!best.existing)
    return;
  FOR_EACH (const struct region_block, block, table->region->blocks)
    if (block->accesses.count && includes_evidence (known[block->index], best))
      APPEND (loads->witnesses, block);
  if (!loads->witnesses.count)
    return;
  evidence->existing |= best.existing;
  evidence->declared |= best.declared;
}

/* Return what ACCESS shows if a member points to its object, together with a
   load of that member in its block.  Return nothing unless that member is then
   accessible, given KNOWN.  */

static struct evidence
get_access_evidence (const struct member_table *table,
                     const struct region_access *access, struct evidence known)
{
  const struct access_target *target = &table->targets[access->index];
  struct evidence evidence = {};
  if (!target->member || !target->object->parent
      || target->object->members & known.existing)
    return evidence;
  const struct member *parent = target->object->parent;
  if (!parent->object->parent && !(get_member_bit (parent) & known.existing))
    FOR_EACH (const struct region_access, other, parent->accesses)
      if (other->block == access->block && other->index < access->index)
        add_evidence (&evidence, table, &other->ref, parent->object,
                      table->targets[other->index].displacement);
  if (get_member_bit (parent)
      & (evidence.existing | known.existing | known.declared))
    add_evidence (&evidence, table, &access->ref, target->object,
                  target->displacement);
  return evidence;
}

/* Like find_witnesses, for one object that a member points to.  */

static void
find_witness_accesses (const struct member_table *table, member_set needed,
                       struct evidence *evidence, struct member_loads *loads)
{
  struct evidence best = {};
  int best_count = 0;
  const struct member_object *object = nullptr;

  FOR_EACH (const struct region_access, access, table->region->accesses)
    {
      struct evidence found = get_access_evidence (table, access, *evidence);
      const struct member_object *target
          = table->targets[access->index].object;
      int count = target ? __builtin_popcountg (found.existing & needed
                                                & target->members)
                         : 0;
      if (count > best_count)
        {
          best = found;
          best_count = count;
          object = target;
        }
    }

  double frequency = 0;
  FOR_EACH (const struct region_access, access, table->region->accesses)
    if (object && table->targets[access->index].object == object
        && includes_evidence (get_access_evidence (table, access, *evidence),
                              best))
      {
        APPEND (loads->witness_accesses, access);
        frequency += access->block->frequency;
      }
  if (frequency < MIN_WITNESS_FREQUENCY)
    return;
  loads->witnessed_object = object;
  FOR_EACH (const struct member_object, other, table->objects)
    if (other->members & (best.existing | best.declared))
      loads->witnessed_members |= other->members;
  evidence->existing |= best.existing;
  evidence->declared |= best.declared;
}

struct member_loads
find_safe_member_loads (const struct member_table *table, member_set needed)
{
  const struct loop_region *region = table->region;
  struct evidence *known = POOL_NEW (struct evidence, region->blocks.count);
  for (size_t i = region->blocks.count; i-- > 0;)
    known[i] = get_anticipated_evidence (table, region->blocks.at[i], known);
  struct evidence evidence = known[0];
  if (table->candidates & ~evidence.existing)
    add_preceding_evidence (&evidence, table);

  struct member_loads loads
      = { .anchor_ends = POOL_NEW (int64_t, table->objects.count) };
  bool lacks_evidence = !(needed & (evidence.existing | evidence.declared));

  FOR_EACH (const struct member_object, object, table->objects)
    if (!object->parent && object->members)
      evidence.existing |= get_contained_members (
          table, object,
          ir_get_permanent_extent (object->decl, object->pointer));
  if (!region->is_straight)
    find_witness_accesses (table, needed, &evidence, &loads);
  if (!region->is_straight && lacks_evidence && !loads.witnessed_object)
    find_witnesses (table, known, needed, &evidence, &loads);

  loads.accessible = evidence.existing;
  FOR_EACH (const struct member_object, object, table->objects)
    {

      int64_t anchor_end = -IR_UNBOUNDED_OFFSET;
      FOR_EACH_MEMBER (member, table, object->members & loads.accessible)
      anchor_end = member->end > anchor_end ? member->end : anchor_end;
      loads.anchor_ends[object->index] = anchor_end;
      FOR_EACH_MEMBER (member, table, object->members & evidence.declared)
      if (!object->decl && member->begin >= anchor_end
          && member->end - anchor_end <= MAX_PAGE_TEST_BITS)
        loads.accessible_in_page |= get_member_bit (member);
    }
  return loads;
}

struct ir_ref
get_member_ref (const struct member *member)
{
  struct ir_ref ref = member->accesses.at[0]->ref;
  FOR_EACH (const struct region_access, access, member->accesses)
    if (ir_describe_member (&access->ref).alignment
        < ir_describe_member (&ref).alignment)
      ref = access->ref;
  ref.decl = member->object->decl;
  ref.pointer = member->object->pointer;
  ref.offset = (struct ir_offset){ .min = member->begin,
                                   .max = member->begin,
                                   .base = member->begin };
  return ref;
}

const struct access_proof *
prove_member_load (const struct member_loads *loads,
                   const struct member *member)
{
  struct ir_ref ref = get_member_ref (member);
  return (loads->accessible | loads->accessible_in_page)
                 & get_member_bit (member)
             ? create_access_proof (&ref, MAY_LOAD)
             : nullptr;
}
