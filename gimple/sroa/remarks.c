/* Remarks on whether each variable was promoted.  */

#include "sroa/remarks.h"
#include "driver/driver.h"
#include "ir/query/report.h"
#include "sroa/partition/lookup.h"
#include "sroa/partition/packing.h"
#include "sroa/slice/slices.h"
#include <libiberty.h>
#include <splay-tree.h>
#include <stdlib.h>
#include <string.h>

/* Format the position of STMT for a remark at DECL.  After inlining they may
   be in different files.  */

static const char *
format_position (ir_stmt stmt, ir_decl decl)
{
  struct ir_position position
      = stmt ? ir_get_stmt_position (stmt) : (struct ir_position){};
  if (!position.line)
    return "";
  const char *decl_file = ir_get_decl_position (decl).file;
  return decl_file && strcmp (decl_file, position.file) == 0
             ? pool_format (" at line %d", position.line)
             : pool_format (" at line %d of %s", position.line, position.file);
}

/* Return why the access in INFO cannot be rewritten, although its target,
   offset and size are known.  */

static const char *
describe_fixed_access (const struct ir_stmt_info *info)
{
  if (info->may_throw)
    return "an access may throw";
  if (info->to.is_opaque_access || info->from.is_opaque_access)
    return get_reason_text (info->to.is_opaque_access
                                ? info->to.opaque_reason
                                : info->from.opaque_reason);
  return info->kind == IR_COMPARE ? "it is an operand of a long comparison"
                                  : "an access cannot be rewritten";
}

static const char *
describe_memory_use (const struct slice *slice)
{
  ir_stmt stmt = slice->use->stmt;
  switch (slice->memory_use)
    {
    case USE_BY_VALUE:
      if (!stmt)
        return "it is a parameter in memory";
      if (slice->use->info.kind != IR_CALL)
        return "it is returned in memory";
      return slice->writes ? "it receives a call's result in memory"
                           : "it is passed in memory";
    case USE_POINTER_MERGE:
      return "it is accessed through a pointer with other targets";
    case USE_INDEX:
      return "it is accessed at a run-time offset";
    case USE_LENGTH:
      return "it is accessed with a run-time length";
    case USE_CALL:
      return ir_get_callee_name (stmt)
                 ? pool_format ("its address goes to '%s'",
                                ir_get_callee_name (stmt))
                 : "its address goes to an indirect call";
    case USE_CAPTURE:
      return "its address escapes";
    case USE_ALIAS:
      return "it may be accessed through an escaped address";
    default:
      return describe_fixed_access (&slice->use->info);
    }
}

/* Return the memory slice of VARIABLE with the highest priority, or null.  */

static const struct slice *
find_blocking_slice (const struct variable *variable)
{
  const struct slice *blocking = nullptr;
  FOR_EACH (const struct slice, slice, variable->slices)
    if (slice->kind == SLICE_MEMORY
        && (!blocking || slice->memory_use > blocking->memory_use))
      blocking = slice;
  return blocking;
}

const char *
find_reason (const struct variable *variable, ir_stmt *blocking_stmt)
{
  const struct slice *slice = find_blocking_slice (variable);
  *blocking_stmt = variable->rejection.code ? variable->rejection.blocking_stmt
                   : slice                  ? slice->use->stmt
                                            : nullptr;
  if (variable->rejection.code || slice)
    return pool_format ("%s%s",
                        variable->rejection.code
                            ? get_reason_text (variable->rejection.code)
                            : describe_memory_use (slice),
                        format_position (*blocking_stmt, variable->decl));
  for (size_t i = 0; i < variable->partitions.count; i++)
    if (variable->partitions.at[i].memory_reason)
      return get_reason_text (variable->partitions.at[i].memory_reason);
  return options.sroa_promote && is_transform_enabled (TRANSFORM_SPLIT)
             ? "splitting is not profitable"
             : "splitting is disabled";
}

struct saved_remark
{
  int64_t execution_count;
  char reason[];
};

static splay_tree_value
save_remark (const char *reason, int64_t execution_count)
{
  struct saved_remark *saved = xmalloc (sizeof *saved + strlen (reason) + 1);
  saved->execution_count = execution_count;
  memcpy (saved->reason, reason, strlen (reason) + 1);
  return (splay_tree_value)saved;
}

static void
free_value (splay_tree_value value)
{
  free ((void *)value);
}

/* Return the origins of the variables that have been split only in part, each
   with the ID of its last such copy.  */

static splay_tree
get_partly_split_set (void)
{
  static splay_tree set;
  if (!set)
    set = splay_tree_new (splay_tree_compare_ints, nullptr, nullptr);
  return set;
}

void
emit_split_remark (const struct variable *variable)
{
  if (!ir_are_remarks_enabled ())
    return;
  int count = 0;
  FOR_EACH_REPLACEMENT (replacement, variable, 0, variable->info.bits)
  count++;
  const char *format = "replaced '%s' by %d scalar%s";
  if (variable->is_packed)
    format = "packed '%s' into registers from %d scalar%s";
  else if (variable->memory_uses || has_storage (variable, STORAGE_MEMORY))
    {
      splay_tree_key key = ir_get_variable_origin (variable->decl);
      splay_tree_value id = ir_get_variable_id (variable->decl);
      splay_tree_node last = splay_tree_lookup (get_partly_split_set (), key);
      if (last && last->value == id && !ir_get_dump ())
        return;
      splay_tree_insert (get_partly_split_set (), key, id);
      format = variable->is_promoted_escaped
                   ? "kept '%s' in %d scalar%s between uses of its address"
                   : "split '%s' into memory and %d scalar%s";
    }
  ir_remark_on_decl (IR_OPTIMIZED, variable->decl,
                     ir_get_execution_count (find_hottest_stmt (variable)),
                     format, ir_get_variable_name (variable->decl), count,
                     count == 1 ? "" : "s");
}

static bool
needs_missed_remark (const struct variable *variable)
{
  const struct ir_variable_info *info = &variable->info;
  return info->is_user_variable
         && (variable->slices.count > 0 || variable->rejection.code)
         && !(info->gets_register && has_only_memory_uses (variable, 0));
}

void
emit_missed_remarks (const struct scan *scan)
{
  /* The loop passes turn indices and pointers into integers, so the reasons
     and counts found before them are the ones to give.  */
  static splay_tree reasons;
  if (!reasons)
    reasons = splay_tree_new (splay_tree_compare_ints, nullptr, free_value);
  FOR_EACH (const struct variable, variable, scan->variables)
    {
      if (!needs_missed_remark (variable)
          || (scan->position == SROA_LAST && should_pack (scan, variable)
              && !options.disabled[TRANSFORM_PACK]))
        continue;
      ir_stmt blocking_stmt;
      const char *reason = find_reason (variable, &blocking_stmt);
      splay_tree_key key = ir_get_variable_id (variable->decl);
      int64_t execution_count
          = ir_get_execution_count (find_hottest_stmt (variable));
      if (scan->position == SROA_MAIN)
        {
          if (!has_only_memory_uses (variable, 0))
            splay_tree_insert (reasons, key,
                               save_remark (reason, execution_count));
          continue;
        }
      splay_tree_node earlier = splay_tree_lookup (reasons, key);
      if (earlier)
        {
          const struct saved_remark *saved = (void *)earlier->value;
          reason = saved->reason;
          execution_count = saved->execution_count;
        }
      bool is_partial = splay_tree_lookup (
          get_partly_split_set (), ir_get_variable_origin (variable->decl));
      ir_remark_on_decl (IR_MISSED, variable->decl, execution_count,
                         "'%s' %s in memory: %s",
                         ir_get_variable_name (variable->decl),
                         is_partial ? "also stays" : "stays", reason);
      if (variable->info.has_registers_attribute)
        ir_warn_in_memory (variable->decl, reason);
    }
}
