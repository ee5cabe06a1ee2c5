/* Deciding which variables are passed in whole registers.  */

#include "sroa/partition/packing.h"
#include "ir/query/abi.h"
#include "ir/query/value.h"

bool
should_pack (const struct scan *scan, const struct variable *variable)
{
  if (variable->memory_uses != USE_BY_VALUE)
    return false;
  int64_t word_bits = scan->properties.word_bits;
  bool has_access = false, is_profitable = !variable->info.gets_register;
  FOR_EACH (const struct slice, slice, variable->slices)
    {
      if (slice->kind == SLICE_SCALAR)
        {
          struct ir_type_info info = ir_describe_type (slice->type);
          if (info.kind == IR_OPAQUE)
            return false;
          has_access = true;
          is_profitable |= info.kind == IR_VECTOR || info.holds_floats;
          /* In a pair of registers GCC masks and merges each member that
             shares one.  */
          is_profitable |= variable->info.bits > word_bits
                           && slice->begin % word_bits != 0;
        }
      else if (slice->kind == SLICE_BLOCK)
        has_access |= get_peer_slice (slice) != nullptr;
      else if (slice->kind == SLICE_MEMORY
               && (slice->reads == slice->writes
                   || !ir_takes_temporary (slice->use->stmt)
                   || ir_describe_type (slice->type).bits
                          != slice->end - slice->begin
                   || !ir_describe_passing (slice->type).count))
        return false;
    }
  return has_access && is_profitable;
}
