/* Plans that transform one variable.  */

#ifndef SROAGSA_SROA_ENABLE_VARIABLE_PLAN_H
#define SROAGSA_SROA_ENABLE_VARIABLE_PLAN_H

#include "driver/driver.h"
#include "ir/query/report.h"
#include "ir/query/value.h"
#include "sroa/slice/slices.h"

/* Whether VARIABLE is accessed as a scalar that has no integer view.  Integer
   accesses to the same bytes would keep it in memory.  */
static inline bool
has_opaque_scalar (const struct variable *variable)
{
  FOR_EACH (const struct slice, slice, variable->slices)
    if (slice->kind == SLICE_SCALAR
        && ir_describe_type (slice->type).kind == IR_OPAQUE)
      return true;
  return false;
}

/* Append a plan with DATA and the remark "ACTION 'VARIABLE'", and return
   it.  */
static inline struct transform_plan *
add_variable_plan (struct plan_list *plans, const struct variable *variable,
                   void *data, const char *action)
{
  const char *remark
      = ir_are_remarks_enabled ()
            ? pool_format ("%s '%s'", action,
                           ir_get_variable_name (variable->decl))
            : nullptr;
  APPEND (*plans,
          (struct transform_plan){
              .data = data,
              .remark = remark,
              .variable = variable->decl,
              .stmt = remark ? find_hottest_stmt (variable) : nullptr });
  return &plans->at[plans->count - 1];
}

#endif
