/* An access that the source is sure to make, with no barrier in between, shows
   that its object exists from its start to the end of that access.  It does
   not show that the rest does: C programs allocate only the start of a
   struct.  */

#include "legality/member-evidence.h"
#include "ir/query/alias.h"
#include "ir/query/cfg.h"
#include "ir/query/region.h"

constexpr int MAX_PRECEDING_STMTS = 50;

/* Return true if GCC could reuse a load of MEMBER across a barrier.  One that
   the source does not make may have raced.  */

static bool
is_tracked_static (const struct member *member)
{
  FOR_EACH (const struct region_access, access, member->accesses)
    if (member->object->decl && access->kind == ACCESS_LOAD
        && ir_reads_tracked_static (access->stmt))
      return true;
  return false;
}

member_set
get_contained_members (const struct member_table *table,
                       const struct member_object *object,
                       struct ir_extent extent)
{
  member_set members = 0;
  FOR_EACH_MEMBER (member, table, object->members)
  {
    int64_t size = member->end - member->begin;
    if (member->begin >= extent.begin && member->end <= extent.end
        && extent.alignment >= size
        && (member->begin - extent.begin) % size == 0
        && !is_tracked_static (member))
      members |= get_member_bit (member);
  }
  return members;
}

void
add_evidence (struct evidence *evidence, const struct member_table *table,
              const struct ir_ref *ref, const struct member_object *object,
              int64_t displacement)
{
  if (!object || ref->by_address || !has_constant_offset (ref))
    return;
  struct ir_extent extent = ir_describe_member (ref).container;
  extent.begin += displacement;
  extent.end += displacement;
  evidence->declared |= get_contained_members (table, object, extent);
  int64_t access_end = displacement + ref->offset.base + ref->size;
  if (access_end < extent.end)
    extent.end = access_end;
  evidence->existing |= get_contained_members (table, object, extent);
}

struct evidence
get_anticipated_evidence (const struct member_table *table,
                          const struct region_block *block,
                          const struct evidence *known)
{
  struct evidence evidence = { ~(member_set)0, ~(member_set)0 };
  for (unsigned i = 0; i < block->node->succ_count; i++)
    {
      const struct graph_edge *edge = &block->node->succs[i];
      const struct region_block *dest
          = find_region_block (table->region, edge->dest->ir);
      if (dest && !edge->is_back)
        {
          evidence.existing &= known[dest->index].existing;
          evidence.declared &= known[dest->index].declared;
        }
      else if (!ir_is_unreachable_block (edge->dest->ir))
        evidence = (struct evidence){};
    }
  for (size_t i = block->accesses.count; i-- > 0;)
    {
      const struct region_access *access = block->accesses.at[i];
      const struct access_target *target = &table->targets[access->index];
      if (access->kind == ACCESS_CLOBBER)
        continue;
      /* The source may never use a pointer that a store overwrites.  */
      evidence.existing &= ~target->redirected;
      evidence.declared &= ~target->redirected;
      add_evidence (&evidence, table, &access->ref, target->object,
                    target->displacement);
      if (target->member)
        evidence.existing |= get_member_bit (target->member);
    }
  return evidence;
}

/* Return the only predecessor of NODE by a forward edge, or null.  */

static const struct graph_block *
get_single_forward_pred (const struct graph_block *node)
{
  const struct graph_block *pred = nullptr;
  for (unsigned i = 0; i < node->pred_count; i++)
    if (!node->preds[i]->is_back)
      {
        if (pred)
          return nullptr;
        pred = node->preds[i]->source;
      }
  return pred;
}

/* Add to EVIDENCE what the straight-line code up to the end of NODE shows.  */

static void
add_straight_evidence (struct evidence *evidence,
                       const struct member_table *table,
                       const struct graph_block *node)
{
  int budget = MAX_PRECEDING_STMTS;
  for (; node && node->order && budget-- > 0;
       node = node->pred_count == 1 ? node->preds[0]->source : nullptr)
    {
      struct evidence found = {};
      bool has_barrier = false;
      for (ir_stmt stmt = ir_get_first_stmt (node->ir); stmt;
           stmt = ir_get_next_stmt (stmt))
        {
          if (budget-- < 0)
            return;
          struct ir_stmt_info info;
          ir_describe_stmt (stmt, &info);
          if (is_barrier (stmt))
            {
              found = (struct evidence){};
              has_barrier = true;
            }
          else if (info.kind == IR_LOAD || info.kind == IR_STORE)
            {
              const struct ir_ref *ref
                  = info.kind == IR_LOAD ? &info.from : &info.to;
              int64_t displacement;
              const struct member_object *object
                  = find_object (table, ref, &displacement);
              add_evidence (&found, table, ref, object, displacement);
            }
        }
      evidence->existing |= found.existing;
      evidence->declared |= found.declared;
      if (has_barrier)
        return;
    }
}

void
add_preceding_evidence (struct evidence *evidence,
                        const struct member_table *table)
{
  const struct graph_block *header = table->region->header;
  struct evidence common = {};
  add_straight_evidence (&common, table, get_single_forward_pred (header));
  bool has_side_exit = false;
  FOR_EACH (const struct region_exit, exit, table->region->exits)
    has_side_exit |= exit->is_side_exit;
  for (unsigned i = 0; i < header->pred_count && has_side_exit; i++)
    if (header->preds[i]->is_back)
      {
        struct evidence found = {};
        add_straight_evidence (&found, table, header->preds[i]->source);
        FOR_EACH (const struct member_object, object, table->objects)
          if (object->parent)
            {
              found.existing &= ~object->members;
              found.declared &= ~object->members;
            }
        common.existing &= found.existing;
        common.declared &= found.declared;
      }
  evidence->existing |= common.existing;
  evidence->declared |= common.declared;
}

bool
includes_evidence (struct evidence whole, struct evidence part)
{
  return !(part.existing & ~whole.existing)
         && !(part.declared & ~whole.declared);
}
