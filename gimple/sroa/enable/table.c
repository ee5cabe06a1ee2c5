/* Converting a local table of constants to read-only data.

     t[0] = 1;  t[1] = 10;  t[2] = 100;        x = TABLE[i];
     x = t[i];

   All stores must be in one block with no read among them.  Any read then sees
   either all of them or no value at all.

   A table indexed by loop counters is deferred for one iteration: if the loops
   can be unrolled, its entries become immediate operands.  */

#include "sroa/enable/table.h"
#include "emit/access.h"
#include "ir/edit/memory.h"
#include "ir/edit/statement.h"
#include "sroa/enable/constants.h"
#include "sroa/enable/unroll.h"
#include "sroa/enable/variable-plan.h"

constexpr int MAX_TABLE_BITS = 4096 * 8;
/* With -Os, the data must not be larger than the stores that it replaces.  */
constexpr int MAX_BITS_PER_STORE = 64;

/* Make the loads of VARIABLE read TABLE, and remove its stores.  */

static void
redirect_to_table (ir_editor editor, const struct scan *scan,
                   const struct variable *variable, ir_decl table)
{
  const struct access_proof *source = prove_table_load (table);
  FOR_EACH (const struct slice, slice, variable->slices)
    if (slice->reads)
      redirect_loads (editor, slice->use->stmt, variable->decl, 0, source);
    else
      ir_remove_stmt (editor, slice->use->stmt);
  FOR_EACH (const struct use, use, scan->uses)
    {
      bool is_pointer
          = use->info.kind == IR_ADDRESS || use->info.kind == IR_POINTER_MERGE;
      if (!is_pointer && use->info.kind != IR_OTHER)
        continue;
      redirect_loads (editor, use->stmt, variable->decl, 0, source);
      if (is_pointer)
        ir_reset_points_to (editor, use->info.result);
    }
  ir_mark_stale (editor, variable->decl);
}

/* Return true if each address among ENTRIES fills an aligned word that no
   later entry overwrites.  */

static bool
are_addresses_relocatable (const struct variable *variable,
                           const entry_list *entries)
{
  bool *holds_address = POOL_NEW (bool, variable->info.bits / 8 + 1);
  for (const struct ir_table_entry *entry = entries->at;
       entry < entries->at + entries->count; entry++)
    {
      bool is_address = ir_is_address_constant (entry->value);
      if (is_address && entry->offset % entry->size != 0)
        return false;
      for (int64_t i = entry->offset / 8;
           i < (entry->offset + entry->size) / 8; i++)
        {
          if (holds_address[i])
            return false;
          holds_address[i] = is_address;
        }
    }
  return true;
}

/* Return true if an indexed load of VARIABLE may find an element that is not
   among ENTRIES.  GCC may warn of that, but not once it is read-only data.  */

static bool
may_load_missing_element (const struct variable *variable,
                          const entry_list *entries)
{
  bool *is_stored = POOL_NEW (bool, variable->info.bits / 8);
  for (size_t i = 0; i < entries->count; i++)
    memset (is_stored + entries->at[i].offset / 8, true,
            entries->at[i].size / 8);
  FOR_EACH (const struct slice, slice, variable->slices)
    if (slice->use->info.kind == IR_LOAD && slice->offset.step > 0
        && !slice->may_overrun)
      for (int64_t at = slice->begin / slice->offset.step * slice->offset.step;
           at + slice->offset.step <= slice->end; at += slice->offset.step)
        if (!memchr (is_stored + at / 8, true, (slice->offset.step + 7) / 8))
          return true;
  return false;
}

struct table
{
  const struct variable *variable;
  entry_list entries;
};

/* Append to PLANS each constant table that has a run-time index.  */

static void
find_tables (const struct function_context *context, struct plan_list *plans)
{
  struct scan *scan = context->pass_state;
  FOR_EACH (struct variable, variable, scan->variables)
    {
      entry_list entries = {};
      if (!(variable->memory_uses & USE_INDEX)
          || variable->memory_uses & USE_BY_VALUE
          || !has_only_memory_uses (variable,
                                    USE_INDEX | USE_POINTER_MERGE | USE_LENGTH)
          || variable->info.bits > MAX_TABLE_BITS
          || !collect_table_entries (scan, variable, &entries)
          || !are_addresses_relocatable (variable, &entries)
          || may_load_missing_element (variable, &entries)
          || (scan->properties.for_size
              && variable->info.bits
                     > MAX_BITS_PER_STORE * (int64_t)entries.count))
        continue;
      if (scan->may_defer_tables
          && is_indexed_by_loop_counters (scan, variable))
        {
          scan->has_deferred_tables = true;
          continue;
        }
      struct table *table = POOL_NEW (struct table, 1);
      *table = (struct table){ variable, entries };
      add_variable_plan (plans, variable, table, "made read-only data of");
    }
}

static void
create_tables (ir_editor editor, const struct function_context *context,
               const struct plan_list *plans)
{
  FOR_EACH_PLAN (const struct table, table, plans)
    redirect_to_table (editor, context->pass_state, table->variable,
                       ir_create_table (editor, table->variable->decl,
                                        table->entries.at,
                                        table->entries.count));
}

const struct transform table_transform = { .id = TRANSFORM_TABLE,
                                           .analyze = find_tables,
                                           .apply = create_tables };
