/* Detecting replacements that would combine a possibly undefined value with
   other bits in one integer.

     op.arg = *p;                     word = (u16) *p | (u16) code << 8;
     op.code = code;

   To GCC the whole word is undefined if *p is, which inlining may reveal.
   emit_defined_value handles only what is visible now, so such a variable is
   deferred until after inlining.  */

#include "sroa/partition/undefined-bits.h"
#include "analysis/definedness.h"
#include "emit/bits.h"
#include "ir/query/value.h"
#include "sroa/partition/lookup.h"

static bool
may_write_undefined (const struct slice *slice)
{
  const struct ir_stmt_info *info = &slice->use->info;
  return slice->writes && info->kind != IR_FILL
         && (slice->kind != SLICE_SCALAR || !is_defined_value (info->value));
}

static bool
is_in_one_replacement (const struct variable *variable, int64_t begin,
                       int64_t end)
{
  const struct replacement *replacement
      = find_first_replacement (variable, begin, end);
  return !replacement
         || (replacement->begin <= begin && replacement->end >= end);
}

/* Return true if rewriting SLICE combines REPLACEMENT with other bits.  */

static bool
is_joined (const struct slice *slice, const struct replacement *replacement)
{
  int64_t size = replacement->end - replacement->begin;
  if (replacement->begin % 8 != 0 || size != get_container_bits (size))
    return true;
  struct ir_type_info type = ir_describe_type (replacement->type);
  if (slice->writes)
    {
      const struct slice *peer = get_peer_slice (slice);
      int64_t shift = peer ? peer->begin - slice->begin : 0;
      if (replacement->begin < slice->begin || replacement->end > slice->end)
        return type.kind != IR_VECTOR
               || slice->end - slice->begin
                      < ir_describe_type (type.lane).bits;
      return peer && peer->variable->is_candidate
             && !is_in_one_replacement (peer->variable,
                                        replacement->begin + shift,
                                        replacement->end + shift);
    }
  if (slice->kind != SLICE_SCALAR)
    return slice->use->info.kind == IR_COMPARE;
  struct ir_type_info read = ir_describe_type (slice->type);
  return read.kind == IR_VECTOR ? size < ir_describe_type (read.lane).bits
                                : replacement->begin > slice->begin
                                      || replacement->end < slice->end;
}

bool
joins_undefined_bits (const struct variable *variable)
{
  bool is_uncertain = false, joins = false;
  FOR_EACH (const struct slice, slice, variable->slices)
    is_uncertain = is_uncertain || may_write_undefined (slice);
  FOR_EACH (const struct slice, slice, variable->slices)
    if (is_uncertain && !joins && (slice->reads || slice->writes))
      FOR_EACH_REPLACEMENT (replacement, variable, slice->begin, slice->end)
  joins |= is_joined (slice, replacement);
  return joins;
}
