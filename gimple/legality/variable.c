/* Which variables may be replaced at all.  */

#include "legality/variable.h"
#include "ir/query/statement.h"

enum reason_code
check_type (ir_datatype type)
{
  struct ir_contents contents = ir_get_type_contents (type);
  if (contents.has_volatile)
    return REASON_VOLATILE_MEMBER;
  if (contents.has_atomic)
    return REASON_ATOMIC_MEMBER;
  if (contents.has_reverse_order)
    return REASON_REVERSE_STORAGE_ORDER;
  /* GCC's loop-invariant motion speculates loads of such a member, which is
     wrong while its bytes hold something else.  GCC's SRA hides that, so it
     must get the variable as the source has it.  */
  return contents.has_padded_bit_int ? REASON_PADDED_BIT_INT : REASON_NONE;
}

enum reason_code
check_variable (const struct ir_variable_info *info,
                const struct ir_function_properties *properties)
{
  if (properties->returns_twice)
    return properties->uses_transactions    ? REASON_TRANSACTIONS
           : properties->has_nonlocal_label ? REASON_NONLOCAL_LABEL
                                            : REASON_SETJMP;
  /* GCC can make such a call only if it forwards the aggregate copies.  */
  if (properties->has_aggregate_musttail)
    return REASON_AGGREGATE_MUSTTAIL;
  if (info->is_volatile)
    return info->is_atomic ? REASON_ATOMIC_VARIABLE : REASON_VOLATILE_VARIABLE;
  if (info->bits < 0)
    return REASON_VARIABLE_SIZE;
  if (info->bits >= IR_UNBOUNDED_OFFSET / 2)
    return REASON_HUGE_VARIABLE;
  if (info->is_hard_register)
    return REASON_HARD_REGISTER;
  if (info->is_va_list)
    return REASON_VA_LIST;
  return info->is_required_by_gcc ? REASON_REQUIRED_BY_GCC
                                  : check_type (info->type);
}
