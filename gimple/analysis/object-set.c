/* Implements object-set.h.  The sets are small, so they are lists.  */

#include "analysis/object-set.h"

bool
contains_object (const object_set *set, const struct memory_object *object)
{
  FOR_EACH (const struct memory_object, member, *set)
    if (member == object)
      return true;
  return false;
}

void
add_holders (const struct escape_analysis *analysis, object_set *set)
{
  FOR_EACH (const struct memory_object, member, *set)
    FOR_EACH (const struct memory_object, holder, analysis->objects)
      if (holds_address (holder, member) && !contains_object (set, holder))
        APPEND (*set, holder);
}

bool
passes_object (const struct activation *caller, const struct ir_flow *call,
               const object_set *set)
{
  for (unsigned i = 0; i <= call->operand_count; i++)
    {
      struct value_set value = get_term_value (
          caller, i ? &call->operands[i - 1] : &call->result);
      for (unsigned j = 0; j < value.address_count; j++)
        if (contains_object (set, value.addresses[j].object))
          return true;
    }
  return false;
}
