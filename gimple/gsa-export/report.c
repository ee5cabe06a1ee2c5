/* The gsa pass: the dump and the exports.  */

#include "gsa-export/report.h"
#include "driver/driver.h"
#include "driver/options.h"
#include "gsa-export/dot.h"
#include "gsa-export/formula.h"
#include "gsa-export/json.h"
#include "gsa-export/lowerability.h"
#include "gsa-export/smt.h"
#include "ir/query/branch.h"
#include "ir/query/report.h"
#include "ir/query/source.h"
#include <fnmatch.h>

static struct export_format
{
  const int *is_requested;
  const char *suffix;
  void (*write_function) (FILE *, const struct exported_function *);
  void (*write_prologue) (FILE *); /* These two may be null.  */
  void (*write_epilogue) (FILE *);
  char *file_name;
  FILE *file;
} formats[] = {
  { &options.gsa_json, ".gsa.json", write_json_function, write_json_prologue,
    .write_epilogue = write_json_epilogue },
  { &options.gsa_smt, ".gsa.smt2", write_smt_function,
    .write_prologue = write_smt_prologue },
  { &options.gsa_dot, ".gsa.dot", .write_function = write_dot_function },
};

#define FOR_EACH_FORMAT(format)                                               \
  for (struct export_format * (format) = formats;                             \
       (format) < formats + ARRAY_SIZE (formats); (format)++)

static bool
matches_pattern (const char *pattern, const char *name)
{
  return name
         && (strcmp (pattern, name) == 0 || fnmatch (pattern, name, 0) == 0);
}

/* Return true if FUNCTION passes gsa-function.  */

static bool
is_function_selected (const struct exported_function *function)
{
  for (size_t i = 0; i < options.gsa_function_count; i++)
    if (matches_pattern (options.gsa_functions[i], function->name)
        || matches_pattern (options.gsa_functions[i],
                            function->assembler_name))
      return true;
  return !options.gsa_function_count;
}

/* Write FUNCTION to the exports, and to DUMP if that is not null.  */

static void
write_function (struct exported_function *function, FILE *dump)
{
  static unsigned function_count;
  struct analysis *analysis = build_gated_ssa (options.gsa_thinned);
  /* The analyses of if-conversion cannot be used while it runs.  */
  if (options.gsa_at != GSA_AT_IF_CONVERSION
      && (dump || options.gsa_json || options.gsa_dot))
    annotate_lowerability (analysis);
  function->analysis = analysis;
  function->index = function_count++;
  function->name_texts = POOL_NEW (const char *, analysis->name_limit);
  if (dump)
    print_gates (analysis, function->shows_memory_gates, dump);
  if (dump && ir_get_detailed_dump ())
    print_dependences (analysis, dump);
  FOR_EACH_FORMAT (format)
  if (format->file)
    format->write_function (format->file, function);
  destroy_gated_ssa (analysis);
}

/* Write the current function, labelled with POSITION, if the arguments select
   it.  The caller releases the pool.  */

static void
export_gates_at (const char *position, FILE *dump)
{
  ir_decl symbol = ir_get_current_function ();
  if ((!dump && !options.gsa_json && !options.gsa_smt && !options.gsa_dot)
      || (options.gsa_main_file && !ir_is_in_main_file (symbol)))
    return;
  char *name = xstrdup (ir_get_function_name ());
  struct exported_function function
      = { .position = position,
          .name = name,
          .assembler_name = ir_get_assembler_name (symbol),
          .shows_memory_gates = options.gsa_memory };
  if (is_function_selected (&function))
    write_function (&function, dump);
  free (name);
}

void
export_gates (void)
{
  static const char *const positions[] = { [GSA_AT_SSA] = "ssa",
                                           [GSA_AT_SROA] = "sroa",
                                           [GSA_AT_OPTIMIZED] = "optimized" };
  export_gates_at (positions[options.gsa_at], ir_get_dump ());
  pool_release ();
}

static void
observe_if_conversion (enum transform_id transform, bool is_after)
{
  if (transform == TRANSFORM_SELECT)
    export_gates_at (is_after ? "after-if-conversion" : "before-if-conversion",
                     nullptr);
}

const char *
gsa_open_exports (const char *base)
{
  if (options.gsa_at == GSA_AT_IF_CONVERSION)
    transform_observer = observe_if_conversion;
  FOR_EACH_FORMAT (format)
  if (*format->is_requested)
    {
      format->file_name = concat (base, format->suffix, nullptr);
      format->file = fopen (format->file_name, "w");
      if (!format->file)
        return format->file_name;
      unlock_stream (format->file);
      if (format->write_prologue)
        format->write_prologue (format->file);
    }
  return nullptr;
}

const char *
gsa_close_exports (void)
{
  FOR_EACH_FORMAT (format)
  if (format->file)
    {
      FILE *file = format->file;
      format->file = nullptr;
      if (format->write_epilogue)
        format->write_epilogue (file);
      bool has_failed = ferror (file);
      if (fclose (file) != 0 || has_failed)
        return format->file_name;
    }
  return nullptr;
}
