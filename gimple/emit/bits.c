/* Extracting and combining values in their memory layout: with shifts and
   masks for integers, and by lanes for vectors.

     u.word = x;                  word = x;
     u.half[1] = y;               word = word & 0xffff | (u32) y << 16;
     z = u.byte[1];               z = (u8) (word >> 8);  */

#include "emit/bits.h"
#include "emit/defined.h"
#include "ir/edit/emit.h"
#include "ir/edit/memory.h"
#include "support/pool.h"

/* Many targets move a byte in or out of a vector only through memory.  */
constexpr int MIN_LANE_BITS = 16;
constexpr int MAX_LANE_BITS = 64;

static bool is_big_endian;

void
set_byte_order (bool big_endian)
{
  is_big_endian = big_endian;
}

int64_t
get_container_bits (int64_t size)
{
  int64_t bits = 8;
  while (bits < size)
    bits *= 2;
  return bits;
}

int64_t
get_chunk_end (int64_t begin, int64_t end)
{
  int64_t size = MAX_LANE_BITS;
  while (size > end - begin)
    size /= 2;
  return begin + size;
}

static int64_t
get_size (struct value_fragment fragment)
{
  return fragment.end - fragment.begin;
}

static struct ir_type_info
get_type_info (struct value_fragment fragment)
{
  return ir_describe_type (ir_get_type (fragment.value));
}

static bool
is_integer_or_pointer (struct ir_type_info info)
{
  return info.kind == IR_INTEGER || info.kind == IR_POINTER;
}

/* Return VALUE, of SIZE bits, as a TYPE with the same bits.  */

static ir_value
reinterpret_bits (ir_editor editor, ir_value value, int64_t size,
                  ir_datatype type)
{
  if (ir_is_same_type (ir_get_type (value), type))
    return value;
  struct ir_type_info from = ir_describe_type (ir_get_type (value));
  struct ir_type_info to = ir_describe_type (type);
  if (is_integer_or_pointer (from) || is_integer_or_pointer (to))
    value = ir_emit_convert (editor, ir_get_unsigned_type (size), value);
  return ir_emit_convert (editor, type, value);
}

/* Return FRAGMENT's bits as an unsigned integer of its own size.  */

static defined_value
get_bits (ir_editor editor, struct value_fragment fragment)
{
  return emit_defined_conversion (editor,
                                  ir_get_unsigned_type (get_size (fragment)),
                                  emit_defined_value (editor, fragment.value));
}

/* Return FRAGMENT's bits in the low end of the narrowest register.  */

static defined_value
get_word (ir_editor editor, struct value_fragment fragment)
{
  return emit_defined_conversion (
      editor, ir_get_unsigned_type (get_container_bits (get_size (fragment))),
      get_bits (editor, fragment));
}

/* Return the distance of the bits BEGIN to END from the low end of an integer
   that holds OUTER.  */

static ir_value
get_shift (struct value_fragment outer, int64_t begin, int64_t end)
{
  return ir_build_integer (ir_get_unsigned_type (32),
                           is_big_endian ? outer.end - end
                                         : begin - outer.begin);
}

/* Return VECTOR as lanes of WIDTH bits, or null if there is no such type.
   Float lanes stay floats, which keeps them in their registers.  */

static ir_value
view_lanes (ir_editor editor, struct value_fragment vector, int64_t width)
{
  struct ir_type_info info = get_type_info (vector);
  if (ir_describe_type (info.lane).bits == width)
    return vector.value;
  ir_datatype type = ir_get_vector_type (ir_get_unsigned_type (width),
                                         get_size (vector) / width);
  return type ? ir_emit_convert (editor, type, vector.value) : nullptr;
}

/* Return the width of the narrowest lane of VECTOR that contains the bits
   BEGIN to END, or 0.  */

static int64_t
find_lane_width (struct value_fragment vector, int64_t begin, int64_t end)
{
  begin -= vector.begin;
  end -= vector.begin;
  for (int64_t width = MIN_LANE_BITS;
       width <= MAX_LANE_BITS && width < get_size (vector); width *= 2)
    if (begin / width == (end - 1) / width)
      return width;
  return 0;
}

static struct value_fragment
extract_lane (ir_editor editor, struct value_fragment vector, int64_t begin,
              int64_t width)
{
  int64_t offset = (begin - vector.begin) / width * width;
  ir_value lanes = view_lanes (editor, vector, width);
  ir_datatype type = lanes ? ir_describe_type (ir_get_type (lanes)).lane
                           : ir_get_unsigned_type (width);
  return (struct value_fragment){
    vector.begin + offset, vector.begin + offset + width,
    ir_emit_extract (editor, lanes ? lanes : vector.value, offset, type)
  };
}

static ir_value join_integer (ir_editor editor,
                              const struct value_fragment *fragments,
                              size_t count, int64_t begin, int64_t end);

/* Return the bits BEGIN to END of WHOLE, which must contain them, in any
   type.  */

static struct value_fragment
extract_bits (ir_editor editor, struct value_fragment whole, int64_t begin,
              int64_t end)
{
  if (begin == whole.begin && end == whole.end)
    return whole;
  if (get_type_info (whole).kind == IR_VECTOR)
    {
      int64_t width = find_lane_width (whole, begin, end);
      if (width)
        return extract_bits (
            editor, extract_lane (editor, whole, begin, width), begin, end);
      if (get_size (whole) > MAX_LANE_BITS)
        {
          int64_t middle
              = begin + MAX_LANE_BITS - (begin - whole.begin) % MAX_LANE_BITS;
          const struct value_fragment halves[]
              = { extract_bits (editor, whole, begin, middle),
                  extract_bits (editor, whole, middle, end) };
          return (struct value_fragment){
            begin, end, join_integer (editor, halves, 2, begin, end)
          };
        }
    }
  ir_value bits = ir_emit_binary (editor, IR_SHIFT_RIGHT,
                                  unwrap_value (get_word (editor, whole)),
                                  get_shift (whole, begin, end));
  return (struct value_fragment){
    begin, end,
    ir_emit_convert (editor, ir_get_unsigned_type (end - begin), bits)
  };
}

static struct value_fragment
clip_fragment (ir_editor editor, struct value_fragment fragment, int64_t begin,
               int64_t end)
{
  return extract_bits (editor, fragment,
                       begin > fragment.begin ? begin : fragment.begin,
                       end < fragment.end ? end : fragment.end);
}

static ir_value
join_integer (ir_editor editor, const struct value_fragment *fragments,
              size_t count, int64_t begin, int64_t end)
{
  const struct value_fragment whole = { begin, end, nullptr };
  defined_value word = emit_defined_value (
      editor,
      ir_build_zero (ir_get_unsigned_type (get_container_bits (end - begin))));
  for (size_t i = 0; i < count; i++)
    {
      struct value_fragment fragment
          = clip_fragment (editor, fragments[i], begin, end);
      word = emit_bit_merge (editor, word, get_bits (editor, fragment),
                             get_shift (whole, fragment.begin, fragment.end));
    }
  return ir_emit_convert (editor, ir_get_unsigned_type (end - begin),
                          unwrap_value (word));
}

/* Return the bits BEGIN to END of COUNT FRAGMENTS as a vector of LANE, or null
   if there is no such type.  */

static ir_value
join_lanes (ir_editor editor, const struct value_fragment *fragments,
            size_t count, int64_t begin, int64_t end, ir_datatype lane)
{
  int64_t width = ir_describe_type (lane).bits, lanes = (end - begin) / width;
  ir_datatype type = ir_get_vector_type (lane, lanes);
  if (!type || lanes * width != end - begin)
    return nullptr;
  ir_value *values = POOL_NEW (ir_value, lanes);
  for (int64_t i = 0; i < lanes; i++)
    values[i] = define_temporaries (
        editor, read_bits (editor, fragments, count, begin + i * width,
                           begin + (i + 1) * width, lane));
  return ir_emit_vector (editor, type, values, (int)lanes);
}

/* Return true if COUNT FRAGMENTS divide the bits BEGIN to END evenly.  */

static bool
have_equal_sizes (const struct value_fragment *fragments, size_t count,
                  int64_t begin, int64_t end)
{
  for (size_t i = 0; i < count; i++)
    if (get_size (fragments[i]) * (int64_t)count != end - begin)
      return false;
  return fragments[0].begin == begin;
}

/* Return the lane type that joins COUNT FRAGMENTS most cheaply, or null.  */

static ir_datatype
choose_lane_type (const struct value_fragment *fragments, size_t count,
                  int64_t begin, int64_t end)
{
  struct ir_type_info first = get_type_info (fragments[0]);
  int64_t size = get_size (fragments[0]);
  if (!have_equal_sizes (fragments, count, begin, end) || size > MAX_LANE_BITS
      || size != get_container_bits (size))
    return nullptr;
  if (size < MIN_LANE_BITS && end - begin > MAX_LANE_BITS)
    return ir_get_unsigned_type (32);
  for (size_t i = 0; i < count; i++)
    if (!get_type_info (fragments[i]).holds_floats || !first.keeps_bits
        || size < 32)
      return ir_get_unsigned_type (size);
  return ir_get_float_type (size);
}

/* Like read_bits for the vector TYPE, but the result may be another vector of
   its size, or null.  */

static ir_value
read_vector (ir_editor editor, const struct value_fragment *fragments,
             size_t count, int64_t begin, int64_t end, ir_datatype type)
{
  struct ir_type_info info = ir_describe_type (type);
  int64_t size = end - begin;
  if (count == 1 && get_type_info (fragments[0]).kind == IR_VECTOR
      && (begin - fragments[0].begin) % size == 0)
    {
      ir_datatype wide = ir_get_vector_type (
          info.lane,
          get_size (fragments[0]) / ir_describe_type (info.lane).bits);
      if (wide)
        return ir_emit_extract (
            editor, ir_emit_convert (editor, wide, fragments[0].value),
            begin - fragments[0].begin, type);
    }
  if (get_size (fragments[0]) > MAX_LANE_BITS
      && have_equal_sizes (fragments, count, begin, end))
    {
      ir_datatype half = ir_get_vector_type (
          info.lane,
          get_size (fragments[0]) / ir_describe_type (info.lane).bits);
      ir_value *values = POOL_NEW (ir_value, count);
      for (size_t i = 0; half && i < count; i++)
        values[i] = reinterpret_bits (editor, fragments[i].value,
                                      get_size (fragments[i]), half);
      if (half)
        return ir_emit_vector (editor, type, values, (int)count);
    }
  ir_datatype lane = choose_lane_type (fragments, count, begin, end);
  ir_value vector
      = lane ? join_lanes (editor, fragments, count, begin, end, lane)
             : nullptr;
  if (!vector && !info.holds_floats && size > MAX_LANE_BITS
      && ir_describe_type (info.lane).bits < 32)
    vector = join_lanes (editor, fragments, count, begin, end,
                         ir_get_unsigned_type (32));
  return vector ? vector
                : join_lanes (editor, fragments, count, begin, end, info.lane);
}

ir_value
read_bits (ir_editor editor, const struct value_fragment *fragments,
           size_t count, int64_t begin, int64_t end, ir_datatype type)
{
  for (; fragments[0].end <= begin; fragments++)
    count--;
  while (fragments[count - 1].begin >= end)
    count--;
  if (!type)
    type = ir_get_unsigned_type (end - begin);

  struct ir_type_info info = ir_describe_type (type);
  ir_value value = nullptr;
  if (count == 1 && fragments[0].begin == begin && fragments[0].end == end)
    value = fragments[0].value;
  else if (info.kind == IR_VECTOR
           && (count > 1 || end - begin > MAX_LANE_BITS
               || get_type_info (fragments[0]).kind == IR_VECTOR))
    value = read_vector (editor, fragments, count, begin, end, type);
  else if (info.kind == IR_FLOAT && count == 1
           && get_type_info (fragments[0]).holds_floats && info.keeps_bits
           && (begin - fragments[0].begin) % info.bits == 0)
    {
      ir_datatype lanes
          = ir_get_vector_type (type, get_size (fragments[0]) / info.bits);
      if (lanes)
        value = ir_emit_extract (
            editor, ir_emit_convert (editor, lanes, fragments[0].value),
            begin - fragments[0].begin, type);
    }
  else if (info.kind == IR_FLOAT && count > 1)
    {
      ir_datatype lane = choose_lane_type (fragments, count, begin, end);
      if (lane && ir_describe_type (lane).holds_floats)
        value = join_lanes (editor, fragments, count, begin, end, lane);
    }
  if (!value)
    value = count == 1 ? extract_bits (editor, fragments[0], begin, end).value
                       : join_integer (editor, fragments, count, begin, end);
  return reinterpret_bits (editor, value, end - begin, type);
}

static ir_value
write_integer (ir_editor editor, struct value_fragment whole,
               struct value_fragment source)
{
  defined_value word = get_word (editor, whole);
  word = emit_bit_insert (editor, word, get_bits (editor, source),
                          get_shift (whole, source.begin, source.end));
  return ir_emit_convert (editor, ir_get_unsigned_type (get_size (whole)),
                          unwrap_value (word));
}

/* Return VECTOR with the bits BEGIN to END, which are within one lane, taken
   from SOURCE.  */

static ir_value
write_lane (ir_editor editor, struct value_fragment vector,
            struct value_fragment source, int64_t begin, int64_t end)
{
  int64_t width = find_lane_width (vector, begin, end);
  ir_value lanes = nullptr;
  for (; width && width <= MAX_LANE_BITS && !lanes; width *= 2)
    lanes = width < get_size (vector) ? view_lanes (editor, vector, width)
                                      : nullptr;
  if (!lanes)
    return write_integer (editor, vector,
                          clip_fragment (editor, source, begin, end));

  vector.value = define_temporaries (editor, lanes);
  ir_datatype lane_type = get_type_info (vector).lane;
  width = ir_describe_type (lane_type).bits;
  ir_value lane
      = end - begin == width
            ? read_bits (editor, &source, 1, begin, end, lane_type)
            : write_bits (editor, extract_lane (editor, vector, begin, width),
                          source);
  return ir_emit_insert (editor, vector.value,
                         (begin - vector.begin) / width * width, lane);
}

ir_value
write_bits (ir_editor editor, struct value_fragment whole,
            struct value_fragment source)
{
  ir_datatype type = ir_get_type (whole.value);
  int64_t begin = source.begin > whole.begin ? source.begin : whole.begin;
  int64_t end = source.end < whole.end ? source.end : whole.end;
  if (get_type_info (whole).kind != IR_VECTOR)
    return reinterpret_bits (
        editor,
        write_integer (editor, whole,
                       clip_fragment (editor, source, begin, end)),
        get_size (whole), type);
  while (begin < end)
    {
      int64_t stop
          = begin + MAX_LANE_BITS - (begin - whole.begin) % MAX_LANE_BITS;
      stop = stop < end ? stop : end;
      whole.value = reinterpret_bits (
          editor, write_lane (editor, whole, source, begin, stop),
          get_size (whole), type);
      begin = stop;
    }
  return whole.value;
}

ir_value
update_bits (ir_editor editor, struct value_fragment whole,
             struct value_fragment source, enum ir_operator op)
{
  bool is_top
      = is_big_endian ? source.begin == whole.begin : source.end == whole.end;
  if (get_type_info (whole).kind != IR_INTEGER || (op == IR_ADD && !is_top))
    return write_bits (editor, whole, source);
  ir_value field = unwrap_value (get_bits (editor, source));
  ir_value difference = ir_emit_binary (
      editor, op == IR_ADD ? IR_SUBTRACT : IR_XOR, field,
      extract_bits (editor, whole, source.begin, source.end).value);
  ir_value word = unwrap_value (get_word (editor, whole));
  ir_value sum = ir_emit_binary (
      editor, op, word,
      ir_emit_binary (editor, IR_SHIFT_LEFT,
                      ir_emit_convert (editor, ir_get_type (word), difference),
                      get_shift (whole, source.begin, source.end)));
  return ir_emit_convert (
      editor, ir_get_type (whole.value),
      ir_emit_convert (editor, ir_get_unsigned_type (get_size (whole)), sum));
}
