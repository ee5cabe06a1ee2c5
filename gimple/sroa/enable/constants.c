/* Recognizing a variable that is only ever assigned constants.  */

#include "sroa/enable/constants.h"

/* Return true if VALUE can initialize static data.  In position-independent
   code an address needs a dynamic linker, which only a hosted program is
   certain to have.  */

static bool
is_static_data (const struct scan *scan, ir_value value)
{
  return ir_is_static_constant (value)
         && (!ir_is_address_constant (value)
             || !scan->properties.is_position_independent
             || scan->properties.may_add_calls);
}

/* Return true if SLICE stores whole bytes that can be static data.  */

static bool
is_constant_store (const struct scan *scan, const struct slice *slice)
{
  const struct ir_stmt_info *info = &slice->use->info;
  if (slice->kind == SLICE_MEMORY || info->kind == IR_COPY
      || !is_static_data (scan, info->value))
    return false;
  return info->kind == IR_FILL
         || (slice->begin % 8 == 0
             && ir_describe_type (slice->type).bits
                    == slice->end - slice->begin);
}

bool
collect_table_entries (const struct scan *scan,
                       const struct variable *variable, entry_list *entries)
{
  ir_block block = nullptr;
  bool is_finished = false;
  FOR_EACH (const struct slice, slice, variable->slices)
    {
      if (!slice->writes)
        {
          is_finished |= slice->reads && slice->use->block == block;
          continue;
        }
      if (is_finished || (block && slice->use->block != block)
          || !is_constant_store (scan, slice))
        return false;
      block = slice->use->block;
      APPEND (*entries,
              (struct ir_table_entry){ slice->begin, slice->end - slice->begin,
                                       slice->use->info.value,
                                       slice->use->info.kind == IR_FILL });
    }
  return entries->count > 0;
}

bool
is_constant_table (const struct scan *scan, const struct variable *variable)
{
  return collect_table_entries (scan, variable, &(entry_list){});
}
