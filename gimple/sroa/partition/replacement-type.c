/* Choosing the register type of a replacement.

   The type that most accesses use is best.  But a bool, an enumeration, a
   float or a padded type may change bit patterns that are not its own values,
   so it must never carry type-punned bits from a store to a load.  Unsigned
   integers and vectors of them preserve all bits.  */

#include "sroa/partition/replacement-type.h"
#include "ir/query/value.h"
#include "sroa/partition/lookup.h"
#include "sroa/partition/split-points.h"

ir_datatype
get_declared_type (ir_datatype type, int64_t begin, int64_t end)
{
  struct ir_leaf leaves[MAX_LEAVES];
  int count = ir_get_leaves (type, begin, end, leaves, MAX_LEAVES);
  for (int i = 0; i < count; i++)
    if (leaves[i].begin != begin || leaves[i].end != end || !leaves[i].type
        || !ir_is_same_type (leaves[i].type, leaves[0].type))
      return nullptr;
  return count > 0 ? leaves[0].type : nullptr;
}

static bool
is_declared_as_floats (ir_datatype type, int64_t begin, int64_t end)
{
  struct ir_leaf leaves[MAX_LEAVES];
  int count = ir_get_leaves (type, begin, end, leaves, MAX_LEAVES);
  for (int i = 0; i < count; i++)
    if (!leaves[i].type || !ir_describe_type (leaves[i].type).holds_floats)
      return false;
  return count > 0;
}

/* Whether SLICE treats the bits BEGIN to END as one value of TYPE.  */

static bool
is_accessed_as (const struct slice *slice, int64_t begin, int64_t end,
                ir_datatype type)
{
  if (slice->begin > begin || slice->end < end)
    return false;
  int64_t byte;
  if (slice->use->info.kind == IR_FILL && slice->kind == SLICE_BLOCK)
    return ir_get_integer_value (slice->use->info.value, &byte) && byte == 0;
  if (slice->kind == SLICE_SCALAR)
    return slice->begin == begin && slice->end == end
           && ir_is_same_type (slice->type, type);
  if (!slice->type
      || (slice->kind == SLICE_MEMORY && slice->memory_use != USE_BY_VALUE))
    return false;
  ir_datatype member = get_declared_type (slice->type, begin - slice->begin,
                                          end - slice->begin);
  return member && ir_is_same_type (member, type);
}

/* Return true if a register of TYPE preserves every value that the program
   passes through the bits BEGIN to END of VARIABLE.  */

static bool
is_safe_register_type (const struct variable *variable, int64_t begin,
                       int64_t end, ir_datatype type)
{
  struct ir_type_info info = ir_describe_type (type);
  if (info.keeps_bits && info.precision == end - begin
      && (!info.holds_floats
          || (!info.merges_zeros
              && is_declared_as_floats (variable->info.type, begin, end))))
    return true;

  bool is_lanewise = info.kind == IR_VECTOR && info.keeps_bits;
  bool alters_floats = info.holds_floats && info.kind != IR_OPAQUE
                       && (info.merges_zeros || !info.keeps_bits);
  bool has_punned_read = false, has_punned_write = false;
  FOR_EACH (const struct slice, slice, variable->slices)
    {
      if (!overlaps (slice->begin, slice->end, begin, end)
          || (!slice->reads && !slice->writes))
        continue;
      /* A copy of a float must pass on even a zero's sign and a NaN's bits. */
      bool is_copy = alters_floats && slice->kind != SLICE_SCALAR;
      has_punned_read |= is_copy && slice->reads;
      has_punned_write |= is_copy && slice->writes && !info.keeps_bits;
      if (is_accessed_as (slice, begin, end, type)
          || (is_lanewise && slice->kind == SLICE_SCALAR
              && ir_is_same_type (slice->type, info.lane)
              && (slice->begin - begin) % (slice->end - slice->begin) == 0))
        continue;
      /* A partial write reads the rest, and so does writing back.  */
      bool passes_through = slice->begin > begin || slice->end < end
                            || (slice->kind == SLICE_MEMORY && slice->writes);
      has_punned_read |= slice->reads || passes_through;
      has_punned_write |= slice->writes;
    }
  return info.kind == IR_OPAQUE ? !has_punned_read && !has_punned_write
                                : !has_punned_read || !has_punned_write;
}

/* Return the priority of SUMMARY's type: vectors, then pointers, which must
   stay pointers for alias analysis and the next iteration, then DECLARED.  */

static int
rank_summary (const struct access_summary *summary, ir_datatype declared)
{
  if (summary->kind == SUMMARY_VECTOR || summary->kind == SUMMARY_OPAQUE)
    return 3;
  if (ir_describe_type (summary->type).kind == IR_POINTER)
    return 2;
  return declared && ir_is_same_type (summary->type, declared);
}

/* Return a type of SIZE bits that preserves all bits, a vector if PREFERRED is
   one; null if there is none.  */

static ir_datatype
get_raw_type (int64_t size, ir_datatype preferred)
{
  struct ir_type_info info = { .kind = IR_INTEGER };
  if (preferred)
    info = ir_describe_type (preferred);
  if (info.kind == IR_VECTOR)
    {
      int64_t lane = ir_describe_type (info.lane).bits;
      ir_datatype vector
          = ir_get_vector_type (ir_get_unsigned_type (lane), size / lane);
      if (vector)
        return vector;
    }
  return size <= MAX_INTEGER_REPLACEMENT_BITS ? ir_get_unsigned_type (size)
                                              : nullptr;
}

ir_datatype
choose_replacement_type (const struct variable *variable, int64_t begin,
                         int64_t end)
{
  ir_datatype declared = get_declared_type (variable->info.type, begin, end);
  const struct access_summary *best = nullptr;
  bool has_opaque = false;
  for (size_t i = 0; i < variable->summaries.count; i++)
    {
      const struct access_summary *summary = &variable->summaries.at[i];
      if (!is_scalar_summary (summary)
          || !overlaps (summary->begin, summary->end, begin, end))
        continue;
      has_opaque |= summary->kind == SUMMARY_OPAQUE;
      if (summary->begin == begin && summary->end == end
          && (!best
              || rank_summary (summary, declared)
                     > rank_summary (best, declared)
              || (rank_summary (summary, declared)
                      == rank_summary (best, declared)
                  && summary->reads + summary->writes
                         > best->reads + best->writes)))
        best = summary;
    }

  ir_datatype type = best ? best->type : declared;
  if (!best && type && ir_describe_type (type).holds_floats
      && !ir_target_has_floats ())
    type = nullptr;
  bool is_opaque = type && ir_describe_type (type).kind == IR_OPAQUE;
  if (type && is_opaque == has_opaque
      && is_safe_register_type (variable, begin, end, type))
    return type;
  return has_opaque ? nullptr : get_raw_type (end - begin, type);
}
