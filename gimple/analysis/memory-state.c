/* Loads, stores and escapes on the cells of objects.  */

#include "analysis/memory-state.h"
#include <sys/param.h>

/* Further stores share one cell that covers the object.  */
constexpr size_t MAX_CELLS = 48;

#define FOR_EACH_ADDRESS(item, value)                                         \
  for (const struct address *item = (value)->addresses;                       \
       item && item < (value)->addresses + (value)->address_count; item++)

static void
escape_object (struct memory_state *state, struct memory_object *object,
               struct rejection cause)
{
  if (object->escape.code)
    return;
  object->escape = cause;
  state->is_changed = true;
  for (size_t i = 0; i < object->cells.count; i++)
    FOR_EACH_ADDRESS (address, &object->cells.at[i].value)
  escape_object (state, address->object, cause);
}

void
escape_value (struct memory_state *state, const struct value_set *value,
              enum reason_code reason)
{
  FOR_EACH_ADDRESS (address, value)
  escape_object (state, address->object,
                 (struct rejection){ reason, state->current_stmt });
}

struct byte_range
get_accessed_range (const struct memory_access *access,
                    const struct address *address)
{
  if (!address->range.is_exact || access->size < 0)
    return get_reachable_range (address);
  return (struct byte_range){ address->range.begin,
                              address->range.begin + access->size,
                              !access->is_inexact };
}

bool
do_ranges_overlap (struct byte_range a, struct byte_range b)
{
  return a.begin < b.end && b.begin < a.end;
}

static bool
is_only_zero (const struct value_set *value)
{
  return value->has_zero && !value->integer && !value->function
         && !value->address_count;
}

/* Whether code that the analysis does not see may write the bytes RANGE of
   OBJECT.  An allocator writes around its blocks, and an inlined operator
   delete reads there.  */

static bool
has_unknown_writer (const struct memory_object *object,
                    struct byte_range range)
{
  return object->escape.code
         || (object->allocation
             && (range.begin < 0 || range.end > object->requested_size));
}

/* Return what the bytes RANGE of OBJECT may hold.  */

static struct value_set
load_range (struct memory_object *object, struct byte_range range)
{
  struct value_set result = {};
  bool is_initialized = false;
  for (size_t i = 0; i < object->cells.count; i++)
    {
      const struct cell *cell = &object->cells.at[i];
      if (!do_ranges_overlap (cell->range, range))
        continue;
      is_initialized = true;
      bool is_covered = cell->range.is_exact && range.is_exact
                        && cell->range.begin <= range.begin
                        && cell->range.end >= range.end;
      bool is_same_size
          = cell->range.end - cell->range.begin == range.end - range.begin;
      struct value_set value
          = is_covered && (is_same_size || is_only_zero (&cell->value))
                ? cell->value
                : obscure_value (cell->value);
      join_values (&result, &value);
    }
  object->has_uninitialized_load |= !is_initialized;
  if (has_unknown_writer (object, range)
      || (!is_initialized && object->is_uninitialized_unknown))
    join_values (&result, &unknown_value);
  return result;
}

struct value_set
load_value (const struct memory_access *source)
{
  struct value_set result
      = { .has_unknown = may_point_elsewhere (&source->pointer) };
  FOR_EACH_ADDRESS (address, &source->pointer)
  {
    struct value_set value
        = load_range (address->object, get_accessed_range (source, address));
    join_values (&result, &value);
  }
  return result;
}

static void
store_range (struct memory_state *state, struct memory_object *object,
             struct byte_range range, const struct value_set *value)
{
  if (object->escape.code)
    {
      FOR_EACH_ADDRESS (address, value)
      escape_object (state, address->object, object->escape);
      return;
    }
  object->written_end
      = MAX (object->written_end,
             range.is_exact && range.begin >= 0 ? range.end : UNBOUNDED_BYTES);
  for (;;)
    {
      for (size_t i = 0; i < object->cells.count; i++)
        {
          struct cell *cell = &object->cells.at[i];
          if (cell->range.begin == range.begin && cell->range.end == range.end
              && cell->range.is_exact == range.is_exact)
            {
              state->is_changed |= join_values (&cell->value, value);
              return;
            }
        }
      if (object->cells.count < MAX_CELLS || range.begin == -UNBOUNDED_BYTES)
        break;
      range = (struct byte_range){ -UNBOUNDED_BYTES, UNBOUNDED_BYTES, false };
    }
  APPEND (object->cells, (struct cell){ range, *value });
  state->is_changed = true;
}

void
store_value (struct memory_state *state,
             const struct memory_access *destination,
             const struct value_set *value)
{
  if (may_point_elsewhere (&destination->pointer))
    escape_value (state, value, REASON_STORED_OUTSIDE);
  FOR_EACH_ADDRESS (address, &destination->pointer)
  store_range (state, address->object,
               get_accessed_range (destination, address), value);
}

/* Copy the exact range FROM of SOURCE to the offset BEGIN of DESTINATION.  */

static void
copy_cells (struct memory_state *state, struct memory_object *destination,
            int64_t begin, const struct memory_object *source,
            struct byte_range from)
{
  int64_t shift = begin - from.begin;
  if (has_unknown_writer (source, from))
    store_range (state, destination,
                 (struct byte_range){ begin, from.end + shift, true },
                 &unknown_value);
  for (size_t i = 0, count = source->cells.count; i < count; i++)
    {
      struct cell cell = source->cells.at[i];
      if (!do_ranges_overlap (cell.range, from))
        continue;
      if (!cell.range.is_exact
          || ((cell.range.begin < from.begin || cell.range.end > from.end)
              && !is_only_zero (&cell.value)))
        cell.value = obscure_value (cell.value);
      store_range (
          state, destination,
          (struct byte_range){ MAX (cell.range.begin, from.begin) + shift,
                               MIN (cell.range.end, from.end) + shift, true },
          &cell.value);
    }
}

static bool
is_exact_access (const struct memory_access *access)
{
  FOR_EACH_ADDRESS (address, &access->pointer)
  if (!address->range.is_exact)
    return false;
  return access->size >= 0 && !access->is_inexact
         && !may_point_elsewhere (&access->pointer);
}

void
copy_memory (struct memory_state *state,
             const struct memory_access *destination,
             const struct memory_access *source)
{
  if (!is_exact_access (destination) || !is_exact_access (source)
      || destination->size != source->size)
    {
      struct value_set value = obscure_value (load_value (source));
      store_value (state, destination, &value);
      return;
    }
  FOR_EACH_ADDRESS (to, &destination->pointer)
  {
    /* Also the uninitialized bytes are written.  */
    to->object->written_end
        = MAX (to->object->written_end, to->range.begin >= 0
                                            ? to->range.begin + source->size
                                            : UNBOUNDED_BYTES);
    FOR_EACH_ADDRESS (from, &source->pointer)
    copy_cells (state, to->object, to->range.begin, from->object,
                get_accessed_range (source, from));
  }
}

/* Whether a callee that receives ADDRESS uses CELL, if it uses the mask
   CONTENTS.  */

static bool
is_cell_used (const struct cell *cell, const struct address *address,
              uint64_t contents)
{
  if (!contents || !cell->value.address_count)
    return false;
  if (contents == ALL_CONTENTS || !address->range.is_exact)
    return do_ranges_overlap (cell->range, get_reachable_range (address));
  for (int64_t begin = address->range.begin; contents;
       contents >>= 1, begin += CAPTURE_GRANULE)
    if (contents & 1
        && do_ranges_overlap (
            cell->range,
            (struct byte_range){ begin, begin + CAPTURE_GRANULE, true }))
      return true;
  return false;
}

bool
holds_address (const struct memory_object *holder,
               const struct memory_object *object)
{
  for (size_t i = 0; i < holder->cells.count; i++)
    if (find_address (&holder->cells.at[i].value, object))
      return true;
  return false;
}

/* Whether VALUE may point into an object that has not escaped.  */

static bool
points_to_private_object (const struct value_set *value)
{
  FOR_EACH_ADDRESS (address, value)
  if (!address->object->escape.code)
    return true;
  return false;
}

static bool
holds_function (const struct memory_object *object)
{
  for (size_t i = 0; i < object->cells.count && !object->escape.code; i++)
    {
      const struct value_set *value = &object->cells.at[i].value;
      if (value->function
          || (object->allocation && value->address_count
              && value->addresses[0].object->vtable))
        return true;
    }
  return false;
}

bool
reaches_function_pointer (const struct value_set *pointer)
{
  FOR_EACH_ADDRESS (address, pointer)
  {
    if (holds_function (address->object))
      return true;
    for (size_t i = 0; i < address->object->cells.count; i++)
      FOR_EACH_ADDRESS (inner, &address->object->cells.at[i].value)
    if (holds_function (inner->object))
      return true;
  }
  return false;
}

/* Return the contents of the memory that POINTER can reach.  */

static struct value_set
load_reachable (const struct value_set *pointer)
{
  return load_value (&(struct memory_access){ *pointer, -1, true });
}

bool
would_capture (const struct value_set *pointer,
               const struct pointer_effects *effects)
{
  if (effects->is_captured)
    return points_to_private_object (pointer);
  FOR_EACH_ADDRESS (address, pointer)
  for (size_t i = 0; i < address->object->cells.count; i++)
    {
      const struct cell *cell = &address->object->cells.at[i];
      if (!points_to_private_object (&cell->value))
        continue;
      struct value_set indirect = load_reachable (&cell->value);
      if (is_cell_used (cell, address, effects->captured_contents)
          || (is_cell_used (cell, address, effects->dereferenced_contents)
              && points_to_private_object (&indirect)))
        return true;
    }
  return false;
}

void
apply_effects (struct memory_state *state, const struct value_set *pointer,
               const struct pointer_effects *effects)
{
  if (effects->is_captured)
    {
      escape_value (state, pointer, REASON_PASSED_TO_CALL);
      return;
    }
  FOR_EACH_ADDRESS (address, pointer)
  for (size_t i = 0; i < address->object->cells.count; i++)
    {
      struct cell cell = address->object->cells.at[i];
      if (!cell.value.address_count)
        continue;
      if (is_cell_used (&cell, address, effects->captured_contents))
        escape_value (state, &cell.value, REASON_PASSED_TO_CALL);
      if (is_cell_used (&cell, address, effects->dereferenced_contents))
        {
          struct value_set indirect = load_reachable (&cell.value);
          escape_value (state, &indirect, REASON_PASSED_TO_CALL);
        }
      if (effects->is_written_indirectly)
        store_value (state, &(struct memory_access){ cell.value, -1, true },
                     &unknown_value);
    }
  if (effects->is_written)
    store_value (state, &(struct memory_access){ *pointer, -1, true },
                 &unknown_value);
}
