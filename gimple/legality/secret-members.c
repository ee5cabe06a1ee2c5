/* Pointers, counters and their limits are not secrets; any other member may
   be.  In a local, such members are left to scalar replacement, which finds
   zeroizations.  Elsewhere another function may zeroize them, so enough of
   them for a key are promoted only if the loop appears to need no spill.  */

#include "legality/secret-members.h"
#include "analysis/counters.h"
#include "ir/query/branch.h"
#include "ir/query/cfg.h"
#include "ir/query/integer.h"
#include "ir/query/loop.h"
#include "ir/query/value.h"
#include "ir/query/variable.h"

constexpr int64_t MIN_KEY_BITS = 128;
/* For the values that are live within one iteration.  */
constexpr size_t TEMPORARY_REGISTERS = 5;

/* What occupies a register during all of a region.  */
struct live_set
{
  const struct loop_region *region;
  LIST (const void *) items;
};

static void
add_live_item (struct live_set *live, const void *item)
{
  FOR_EACH (const void, other, live->items)
    if (other == item)
      return;
  APPEND (live->items, item);
}

static void
add_if_invariant (ir_value name, void *data)
{
  struct live_set *live = data;
  ir_stmt definition = ir_get_definition (name);
  if (!definition
      || !find_region_block (live->region, ir_get_block (definition)))
    add_live_item (live, name);
}

/* Return those of MEMBERS whose class of registers may not suffice.  */

static member_set
find_spilled_members (const struct member_table *table, member_set members)
{
  const struct loop_region *region = table->region;
  struct live_set live = { .region = region };
  FOR_EACH (const struct region_block, block, region->blocks)
    for (ir_stmt stmt = ir_get_first_stmt (block->node->ir); stmt;
         stmt = ir_get_next_stmt (stmt))
      if (!ir_is_phi (stmt))
        ir_visit_names (stmt, add_if_invariant, &live);
      else if (is_loop_header (block->node))
        add_live_item (&live, stmt);
  FOR_EACH (const struct region_access, access, region->accesses)
    if (access->ref.decl)
      add_live_item (&live, access->ref.decl);
  /* Floats have registers of their own, and no fewer.  */
  member_set floats = members & get_float_members (table),
             integers = members & ~floats;
  size_t limit
      = (size_t)ir_get_integer_register_count () - TEMPORARY_REGISTERS;
  return (live.items.count + __builtin_popcountg (integers) > limit ? integers
                                                                    : 0)
         | ((size_t)__builtin_popcountg (floats) > limit ? floats : 0);
}

static bool
is_counter (const struct member_table *table, const struct member *member)
{
  struct counter_steps steps = find_counter_steps (table, member);
  return steps.min || steps.max;
}

/* Return the members that a branch compares with a counter.  */

static member_set
find_limits (const struct member_table *table)
{
  member_set limits = 0;
  FOR_EACH (const struct region_exit, exit, table->region->exits)
    {
      struct ir_comparison test;
      if (!ir_get_edge_comparison (exit->edge->ir, &test))
        continue;
      const struct member *left = find_loaded_member (table, test.left),
                          *right = find_loaded_member (table, test.right);
      if (left && right
          && (is_counter (table, left) || is_counter (table, right)))
        limits |= get_member_bit (left) | get_member_bit (right);
    }
  return limits;
}

member_set
find_secret_members (const struct member_table *table, member_set members)
{
  member_set secrets = 0, spilled = find_spilled_members (table, members);
  members &= ~find_limits (table);
  FOR_EACH (const struct member_object, object, table->objects)
    {
      member_set data = 0;
      int64_t data_bits = 0;
      FOR_EACH_MEMBER (member, table, object->members & members)
      if (ir_describe_type (member->accesses.at[0]->ref.type).kind
              != IR_POINTER
          && !is_counter (table, member))
        {
          data |= get_member_bit (member);
          data_bits += member->end - member->begin;
        }
      if (object->decl && ir_is_local (object->decl))
        secrets |= data;
      else if (data_bits >= MIN_KEY_BITS)
        secrets |= data & spilled;
    }
  return secrets;
}
