/* Operations on sets of values.  All are monotonic.  */

#include "analysis/value-set.h"
#include <stdlib.h>

/* A smaller address is a member of a null pointer.  */
constexpr int64_t MIN_VALID_ADDRESS = 1024;

constexpr unsigned MAX_CHARACTER_ARRAYS = 8;

constexpr struct byte_range whole_object
    = { -UNBOUNDED_BYTES, UNBOUNDED_BYTES, false };

static struct address *
copy_addresses (struct value_set *value, unsigned spare_count)
{
  struct address *copy
      = POOL_NEW (struct address, value->address_count + spare_count);
  for (unsigned i = 0; i < value->address_count; i++)
    copy[i] = value->addresses[i];
  value->addresses = copy;
  return copy;
}

struct value_set
get_address_value (struct memory_object *object)
{
  object->start = (struct address){ object, { .is_exact = true } };
  return (struct value_set){ .address_count = 1, .addresses = &object->start };
}

/* Return the inline buffer of a std::string in OBJECT that contains OFFSET, or
   null.

   Pointer arithmetic that starts there stays there, and so cannot reach the
   string's pointer member.  That does not hold for a program's own classes,
   whose code may subtract the offset of a member.  */

static const struct ir_byte_bounds *
find_character_array (struct memory_object *object, int64_t offset)
{
  if (!object->local || offset <= 0)
    return nullptr;
  if (!object->character_arrays)
    {
      object->character_arrays
          = POOL_NEW (struct ir_byte_bounds, MAX_CHARACTER_ARRAYS + 1);
      ir_find_inline_characters (object->local, object->character_arrays,
                                 MAX_CHARACTER_ARRAYS);
    }
  for (const struct ir_byte_bounds *array = object->character_arrays;
       array->end; array++)
    if (array->begin <= offset && offset < array->end)
      return array;
  return nullptr;
}

struct byte_range
get_reachable_range (const struct address *address)
{
  if (!address->range.is_exact)
    return address->range;
  const struct ir_byte_bounds *array
      = find_character_array (address->object, address->range.begin);
  return array ? (struct byte_range){ array->begin, array->end, false }
               : whole_object;
}

const struct address *
find_address (const struct value_set *value,
              const struct memory_object *object)
{
  for (unsigned i = 0; i < value->address_count; i++)
    if (value->addresses[i].object == object)
      return &value->addresses[i];
  return nullptr;
}

static bool
are_equal_ranges (struct byte_range a, struct byte_range b)
{
  return a.begin == b.begin && a.end == b.end && a.is_exact == b.is_exact;
}

static bool
join_address (struct value_set *into, const struct address *address)
{
  const struct address *known = find_address (into, address->object);
  if (!known)
    {
      struct address *addresses = copy_addresses (into, 1);
      addresses[into->address_count++] = *address;
      return true;
    }
  if (are_equal_ranges (known->range, address->range))
    return false;
  struct byte_range range = get_reachable_range (known);
  if (!are_equal_ranges (range, get_reachable_range (address)))
    range = whole_object;
  if (are_equal_ranges (range, known->range))
    return false;
  ptrdiff_t index = known - into->addresses;
  copy_addresses (into, 0)[index].range = range;
  return true;
}

static bool
has_constant (const struct value_set *value)
{
  return value->integer || value->function;
}

bool
join_values (struct value_set *into, const struct value_set *from)
{
  bool is_changed = false;
  if (!into->address_count)
    {
      into->addresses = from->addresses;
      into->address_count = from->address_count;
      is_changed = from->address_count > 0;
    }
  else if (into->addresses != from->addresses)
    for (unsigned i = 0; i < from->address_count; i++)
      is_changed |= join_address (into, &from->addresses[i]);
  if (into->has_unknown)
    return is_changed;

  bool is_new_constant = has_constant (from)
                         && (from->integer != into->integer
                             || from->function != into->function);
  if (from->has_unknown || (is_new_constant && has_constant (into)))
    {
      *into = (struct value_set){ .has_unknown = true,
                                  .address_count = into->address_count,
                                  .addresses = into->addresses };
      return true;
    }
  if (is_new_constant)
    {
      into->integer = from->integer;
      into->function = from->function;
    }
  is_changed |= is_new_constant || (from->has_zero && !into->has_zero);
  into->has_zero |= from->has_zero;
  return is_changed;
}

struct value_set
add_offset (struct value_set value, int64_t offset, bool is_integer)
{
  if (!offset)
    return value;
  struct value_set sum = { .has_unknown = value.has_unknown,
                           .address_count = value.address_count,
                           .addresses = value.addresses };
  bool is_null_based
      = value.integer == NULL_MEMBER
        || (value.has_zero && !is_integer && !has_constant (&value));
  if (is_null_based && llabs (offset) < MIN_VALID_ADDRESS)
    sum.integer = NULL_MEMBER;
  else if (value.has_zero || has_constant (&value))
    {
      int64_t integer = value.integer + offset;
      if (is_null_based || value.function || (value.has_zero && value.integer)
          || integer <= 0 || integer > INT32_MAX)
        sum.has_unknown = true;
      else
        sum.integer = integer;
    }
  struct address *addresses
      = sum.address_count ? copy_addresses (&sum, 0) : nullptr;
  for (unsigned i = 0; i < sum.address_count; i++)
    {
      struct byte_range *range = &addresses[i].range;
      if (!range->is_exact)
        continue;
      const struct ir_byte_bounds *array
          = find_character_array (addresses[i].object, range->begin);
      if (array && range->begin + offset >= array->end)
        *range = get_reachable_range (&addresses[i]);
      else
        range->end = range->begin += offset;
      if (range->begin > INT32_MAX || range->begin < INT32_MIN)
        *range = whole_object;
    }
  return sum;
}

struct value_set
obscure_value (struct value_set value)
{
  if (!value.has_unknown && !value.has_zero && !has_constant (&value)
      && !value.address_count)
    return value;
  struct value_set result = { .has_unknown = true,
                              .address_count = value.address_count,
                              .addresses = value.addresses };
  struct address *copy = nullptr;
  for (unsigned i = 0; i < value.address_count; i++)
    if (value.addresses[i].range.is_exact)
      {
        copy = copy ? copy : copy_addresses (&result, 0);
        copy[i].range = get_reachable_range (&value.addresses[i]);
      }
  return result;
}

bool
may_point_elsewhere (const struct value_set *value)
{
  return value->has_unknown || value->function
         || value->integer >= MIN_VALID_ADDRESS;
}

bool
is_one_integer (const struct value_set *value)
{
  return value->has_zero != (value->integer != 0)
         && value->integer != NULL_MEMBER && !value->function
         && !value->address_count;
}
