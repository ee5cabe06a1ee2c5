/* Which register types can hold which bits.  */

#include "legality/type.h"
#include "ir/query/value.h"

ir_datatype
get_load_type (ir_datatype type)
{
  struct ir_type_info info = ir_describe_type (type);
  return info.kind == IR_INTEGER
                 && (info.precision < info.bits || !info.keeps_bits)
             ? ir_get_unsigned_type (info.bits)
             : type;
}

bool
may_load_change_bits (ir_datatype type)
{
  struct ir_type_info info = ir_describe_type (type);
  return info.holds_floats && !info.keeps_bits;
}

bool
is_selectable_type (ir_datatype type, int64_t size)
{
  struct ir_type_info info = ir_describe_type (type);
  return info.kind <= IR_POINTER && info.keeps_bits && info.precision == size;
}
