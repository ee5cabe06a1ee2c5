/* Injected faults that each break one invariant.  The linker's --wrap puts
   them between two modules; $BROKEN_INVARIANT names the active one.  */

#include "emit/access.h"
#include "ir/edit/statement.h"
#include "ir/query/alias.h"
#include "ir/query/value.h"
#include "sroa/partition/split-points.h"
#include <stdlib.h>
#include <string.h>

#define WRAP(type, name, ...)                                                 \
  type __real_##name (__VA_ARGS__);                                           \
  type __wrap_##name (__VA_ARGS__)

static bool
is_broken (const char *invariant)
{
  return strcmp (getenv ("BROKEN_INVARIANT"), invariant) == 0;
}

WRAP (void, ir_describe_stmt, ir_stmt stmt, struct ir_stmt_info *info)
{
  __real_ir_describe_stmt (stmt, info);
  if (info->kind == IR_LOAD && is_broken ("slices"))
    info->from.source = nullptr;
}

WRAP (int, choose_split_points, const struct access_summary *summaries,
      size_t count, int64_t begin, int64_t end, int64_t *ends, int capacity)
{
  int end_count = __real_choose_split_points (summaries, count, begin, end,
                                              ends, capacity);
  return end_count - is_broken ("partitions");
}

WRAP (void, ir_replace_by_value, ir_editor editor, ir_stmt stmt,
      ir_value value)
{
  if (is_broken ("types"))
    value = ir_build_zero (ir_get_float_type (64));
  if (is_broken ("oracle"))
    ir_may_overlap (&(struct ir_ref){}, &(struct ir_ref){});
  __real_ir_replace_by_value (editor, stmt, value);
}

WRAP (ir_value, emit_load, ir_editor editor, const struct access_proof *source,
      int64_t offset, ir_datatype type)
{
  return __real_emit_load (editor, is_broken ("proof") ? nullptr : source,
                           offset + 64 * is_broken ("bounds"), type);
}
