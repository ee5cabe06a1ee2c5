/* Implements ir/query/report.h.  */

#include "gcc-headers.h"

#include "gimple-pretty-print.h"
#include "tree-ssa.h"

#include "ir/query/report.h"

FILE *
ir_get_dump (void)
{
  return dump_file;
}

FILE *
ir_get_detailed_dump (void)
{
  return dump_flags & TDF_DETAILS ? dump_file : nullptr;
}

void
ir_count_event (const char *name)
{
  statistics_counter_event (cfun, name, 1);
}

void
ir_verify_function (void)
{
  if (!cfun)
    return;
  verify_gimple_in_cfg (cfun, false);
  verify_ssa (true, true);
  verify_flow_info ();
  if (!loops_state_satisfies_p (LOOPS_NEED_FIXUP))
    verify_loop_structure ();
}

void
ir_print_type (FILE *file, ir_datatype type)
{
  print_generic_expr (file, type, TDF_SLIM);
}

void
ir_print_decl (FILE *file, ir_decl decl)
{
  print_generic_expr (file, decl, TDF_SLIM);
}

void
ir_print_stmt (FILE *file, ir_stmt stmt)
{
  pretty_printer printer;
  pp_gimple_stmt_1 (&printer, stmt, 0, TDF_SLIM);
  fputs (pp_formatted_text (&printer), file);
}

static ir_position
get_position (location_t location)
{
  if (LOCATION_LOCUS (location) <= BUILTINS_LOCATION)
    return {};
  expanded_location expanded = expand_location (location);
  return { expanded.file, expanded.line };
}

ir_position
ir_get_stmt_position (ir_stmt stmt)
{
  return get_position (gimple_location (stmt));
}

ir_position
ir_get_decl_position (ir_decl decl)
{
  return get_position (DECL_SOURCE_LOCATION (decl));
}

ir_position
ir_get_function_position (void)
{
  return ir_get_decl_position (cfun->decl);
}

bool
ir_are_remarks_enabled (void)
{
  return dump_enabled_p ();
}

static void
emit_remark (ir_remark_kind kind, const dump_user_location_t &location,
             const char *format, va_list arguments)
{
  if (!dump_enabled_p ())
    return;
  char *text = xvasprintf (format, arguments);
  /* sroagsa-report selects the plugin's records by this file name.  */
  dump_impl_location_t origin ("sroagsa", 0, nullptr);
  dump_printf_loc ({ kind == IR_OPTIMIZED ? MSG_OPTIMIZED_LOCATIONS
                                          : MSG_MISSED_OPTIMIZATION,
                     origin },
                   location, "%s\n", text);
  free (text);
}

void
ir_remark (ir_remark_kind kind, ir_stmt stmt, const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  emit_remark (kind, stmt, format, arguments);
  va_end (arguments);
}

int64_t
ir_get_execution_count (ir_stmt stmt)
{
  if (!stmt || !gimple_bb (stmt))
    return -1;
  profile_count count = gimple_bb (stmt)->count.ipa ();
  return count.initialized_p () ? count.to_gcov_type () : -1;
}

void
ir_remark_on_decl (ir_remark_kind kind, ir_decl decl, int64_t execution_count,
                   const char *format, ...)
{
  if (!dump_enabled_p ())
    return;
  /* GCC takes a count only from a statement, and the function's unmangled
     name only from a scope block.  */
  basic_block_def block = {};
  block.count = execution_count < 0
                    ? profile_count::uninitialized ()
                    : profile_count::from_gcov_type (execution_count);
  gimple stmt = {};
  stmt.bb = &block;
  stmt.location = DECL_SOURCE_LOCATION (decl);
  if (cfun && !ir_get_decl_position (decl).file)
    stmt.location = DECL_SOURCE_LOCATION (cfun->decl);
  if (cfun)
    gimple_set_block (&stmt, DECL_INITIAL (cfun->decl));

  va_list arguments;
  va_start (arguments, format);
  emit_remark (kind, &stmt, format, arguments);
  va_end (arguments);
}
