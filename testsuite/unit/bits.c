/* Reading and writing through fragments equals doing so in memory, in both
   byte orders.  Emitted operations are evaluated at once, and their types
   checked.
   { dg-sources gimple/emit/bits.c gimple/emit/defined.c }
   { dg-sources gimple/support/pool.c } */

#include "emit/bits.h"
#include "analysis/definedness.h"
#include "ir/edit/emit.h"
#include "ir/edit/memory.h"
#include "ir/edit/statement.h"
#include "support/pool.h"
#include "property.h"
#include <string.h>

constexpr int MAX_BITS = 512;

struct ir_type_handle
{
  struct ir_type_info type;
};

/* A value, as one bool for each bit in memory order.  */
union tree_node
{
  struct
  {
    ir_datatype of;
    bool bits[MAX_BITS];
  };
};

static bool big_endian;

static ir_datatype
create_type (enum ir_type_class kind, int64_t precision, ir_datatype lane)
{
  ir_datatype type = pool_allocate (sizeof *type);
  type->type = (struct ir_type_info){ kind,
                                      get_container_bits (precision),
                                      precision,
                                      lane,
                                      kind == IR_FLOAT
                                          || (lane && lane->type.holds_floats),
                                      true };
  return type;
}

static ir_value
create_value (ir_datatype type, const bool *bits)
{
  ir_value value = pool_allocate (sizeof *value);
  value->of = type;
  if (bits)
    memcpy (value->bits, bits, type->type.precision);
  return value;
}

static int64_t
get_width (ir_value value)
{
  return value->of->type.precision;
}

/* The bit of weight 2 to the I; null past the end.  */

static bool *
get_bit (ir_value value, int64_t i)
{
  if (i < 0 || i >= get_width (value))
    return nullptr;
  return &value->bits[big_endian ? get_width (value) - 1 - i : i];
}

static bool
get_bit_or_zero (ir_value value, int64_t i)
{
  return get_bit (value, i) && *get_bit (value, i);
}

struct ir_type_info
ir_describe_type (ir_datatype type)
{
  return type->type;
}

ir_datatype
ir_get_type (ir_value value)
{
  return value->of;
}

ir_datatype
ir_get_unsigned_type (int64_t bits)
{
  CHECK (bits > 0 && bits <= 128);
  return create_type (IR_INTEGER, bits, nullptr);
}

ir_datatype
ir_get_float_type (int64_t bits)
{
  CHECK (bits == 32 || bits == 64);
  return create_type (IR_FLOAT, bits, nullptr);
}

ir_datatype
ir_get_vector_type (ir_datatype lane, int64_t count)
{
  int64_t bits = lane->type.bits * count;
  return count > 1 && bits == get_container_bits (bits) && bits >= 64
             ? create_type (IR_VECTOR, bits, lane)
             : nullptr;
}

bool
ir_is_same_type (ir_datatype a, ir_datatype b)
{
  return a->type.kind == b->type.kind && a->type.precision == b->type.precision
         && (!a->type.lane || ir_is_same_type (a->type.lane, b->type.lane));
}

ir_value
ir_build_zero (ir_datatype type)
{
  return create_value (type, nullptr);
}

ir_value
ir_build_integer (ir_datatype type, uint64_t number)
{
  ir_value value = ir_build_zero (type);
  for (int i = 0; i < 32; i++)
    *get_bit (value, i) = number >> i & 1;
  return value;
}

/* Every value here is a defined constant.  */

bool
is_undefined_value (ir_value)
{
  return false;
}

unsigned
ir_get_name_index (ir_value)
{
  return 0;
}

enum ir_initial_value_kind
ir_get_initial_value_kind (ir_value)
{
  return IR_INITIALIZED;
}

ir_value
ir_build_initial_value (ir_value name)
{
  return ir_build_zero (name->of);
}

ir_value
ir_emit_convert (ir_editor, ir_datatype type, ir_value value)
{
  if (type->type.kind != IR_INTEGER || value->of->type.kind != IR_INTEGER)
    {
      CHECK (type->type.precision == get_width (value));
      return create_value (type, value->bits);
    }
  ir_value result = ir_build_zero (type);
  for (int64_t i = 0; i < get_width (result); i++)
    *get_bit (result, i) = get_bit_or_zero (value, i);
  return result;
}

ir_value
ir_emit_not (ir_editor, ir_value value)
{
  ir_value result = ir_build_zero (value->of);
  for (int64_t i = 0; i < get_width (value); i++)
    result->bits[i] = !value->bits[i];
  return result;
}

ir_value
ir_emit_binary (ir_editor, enum ir_operator op, ir_value a, ir_value b)
{
  bool shifts = op == IR_SHIFT_LEFT || op == IR_SHIFT_RIGHT;
  int64_t count = 0;
  for (int i = 0; shifts && i < 32; i++)
    count |= (int64_t)*get_bit (b, i) << i;
  CHECK (a->of->type.kind == IR_INTEGER
         && (shifts ? count < get_width (a) : ir_is_same_type (a->of, b->of)));
  ir_value result = ir_build_zero (a->of);
  int carry = op == IR_SUBTRACT;
  for (int64_t i = 0; i < get_width (a); i++)
    {
      int x = *get_bit (a, i),
          y = get_bit_or_zero (b, i) != (op == IR_SUBTRACT);
      int sum = x + y + carry;
      carry = sum / 2;
      *get_bit (result, i)
          = shifts ? get_bit_or_zero (a, op == IR_SHIFT_LEFT ? i - count
                                                             : i + count)
            : op == IR_AND ? x & y
            : op == IR_OR  ? x | y
            : op == IR_XOR ? x ^ y
                           : sum % 2;
    }
  return result;
}

ir_value
ir_emit_extract (ir_editor, ir_value vector, int64_t offset, ir_datatype type)
{
  CHECK (vector->of->type.kind == IR_VECTOR && offset % type->type.bits == 0
         && offset + type->type.bits <= get_width (vector));
  return create_value (type, vector->bits + offset);
}

ir_value
ir_emit_insert (ir_editor, ir_value vector, int64_t offset, ir_value lane)
{
  CHECK (ir_is_same_type (vector->of->type.lane, lane->of)
         && offset % get_width (lane) == 0);
  ir_value result = create_value (vector->of, vector->bits);
  memcpy (result->bits + offset, lane->bits, get_width (lane));
  return result;
}

ir_value
ir_emit_vector (ir_editor, ir_datatype type, const ir_value *fragments,
                int count)
{
  ir_value result = ir_build_zero (type);
  for (int i = 0; i < count; i++)
    {
      ir_datatype lane = fragments[i]->of->type.lane;
      CHECK (ir_is_same_type (lane ? lane : fragments[i]->of, type->type.lane)
             && get_width (fragments[i]) * count == get_width (result));
      memcpy (result->bits + i * get_width (fragments[i]), fragments[i]->bits,
              get_width (fragments[i]));
    }
  return result;
}

/* A value at BEGIN of MEMORY, of any type that could start there.  */

static struct value_fragment
create_random_fragment (const bool *memory, int64_t begin)
{
  ir_datatype lane = random_below (2)
                         ? ir_get_float_type (32 << random_below (2))
                         : ir_get_unsigned_type (8 << random_below (4));
  ir_datatype type = random_below (2)
                         ? lane
                         : ir_get_vector_type (lane, (64 << random_below (3))
                                                         / lane->type.bits);
  if (!type || begin % 8 != 0 || random_below (4) == 0)
    type = ir_get_unsigned_type (random_below (2) ? 8 - begin % 8
                                                  : 1 + random_below (64));
  return (struct value_fragment){ begin, begin + type->type.precision,
                                  create_value (type, memory + begin) };
}

static void
check_read_and_write (void)
{
  bool memory[2 * MAX_BITS], other[2 * MAX_BITS];
  for (int i = 0; i < 2 * MAX_BITS; i++)
    memory[i] = random_below (2), other[i] = random_below (2);
  struct value_fragment replacements[MAX_BITS];
  size_t count = 0;
  for (int64_t at = 0; at < MAX_BITS; at = replacements[count++].end)
    replacements[count] = create_random_fragment (memory, at);

  int64_t begin = random_below (2) ? replacements[random_below (2)].begin % 256
                                   : random_below (256);
  struct value_fragment access = create_random_fragment (
      other, random_below (4) ? begin / 8 * 8 : begin);
  ir_value read = read_bits (nullptr, replacements, count, access.begin,
                             access.end, access.value->of);
  CHECK (ir_is_same_type (read->of, access.value->of));
  CHECK (memcmp (read->bits, memory + access.begin, get_width (read)) == 0);

  memcpy (memory + access.begin, other + access.begin, get_width (read));
  for (size_t i = 0; i < count; i++)
    if (replacements[i].begin < access.end
        && access.begin < replacements[i].end)
      {
        bool is_inside
            = replacements[i].begin <= access.begin
              && replacements[i].end > access.end - 1
              && get_width (replacements[i].value) > get_width (read);
        ir_value written
            = is_inside && random_below (2)
                  ? update_bits (nullptr, replacements[i], access,
                                 random_below (2) ? IR_ADD : IR_XOR)
                  : write_bits (nullptr, replacements[i], access);
        CHECK (ir_is_same_type (written->of, replacements[i].value->of));
        CHECK (memcmp (written->bits, memory + replacements[i].begin,
                       get_width (written))
               == 0);
      }
}

int
main (void)
{
  FOR_EACH_SEED (20000)
  {
    big_endian = random_below (2);
    set_byte_order (big_endian);
    check_read_and_write ();
    pool_release ();
  }
}
