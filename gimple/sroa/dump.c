/* Dumping a variable's slices, partitions and replacements.  */

#include "sroa/dump.h"
#include "ir/query/report.h"
#include "sroa/remarks.h"
#include <inttypes.h>

static void
dump_range (FILE *file, const char *title, int64_t begin, int64_t end)
{
  if (begin % 8 || end % 8)
    fprintf (file, "%s bits [%" PRId64 ", %" PRId64 ")", title, begin, end);
  else
    fprintf (file, "%s [%" PRId64 ", %" PRId64 ")", title, begin / 8, end / 8);
}

static void
dump_slice (FILE *file, const struct slice *slice)
{
  static const char *const kinds[][2] = {
    [SLICE_SCALAR] = { "load", "store" },
    [SLICE_BLOCK] = { "splittable read", "splittable write" },
    [SLICE_CLOBBER] = { "clobber", "clobber" },
    [SLICE_MEMORY] = { "in memory", "in memory" },
  };
  dump_range (file, "  slice", slice->begin, slice->end);
  fprintf (file, " %s: ", kinds[slice->kind][slice->writes]);
  if (slice->use->stmt)
    ir_print_stmt (file, slice->use->stmt);
  else
    fputs ("on entry", file);
  fputc ('\n', file);
}

static void
dump_partition (FILE *file, const struct partition *partition)
{
  static const char *const storages[] = {
    [STORAGE_NONE] = "dead",
    [STORAGE_MEMORY] = "in memory",
    [STORAGE_REGISTERS] = "in registers",
    [STORAGE_BOTH] = "in registers, written through",
  };
  dump_range (file, "  partition", partition->begin, partition->end);
  fprintf (file, " %s%s%s\n", storages[partition->storage],
           partition->memory_reason ? ": " : "",
           partition->memory_reason
               ? get_reason_text (partition->memory_reason)
               : "");
  for (size_t i = 0; partition->storage & STORAGE_REGISTERS
                     && i < partition->replacements.count;
       i++)
    {
      const struct replacement *replacement = &partition->replacements.at[i];
      dump_range (file, "    replacement", replacement->begin,
                  replacement->end);
      fputc (' ', file);
      ir_print_type (file, replacement->type);
      fputc ('\n', file);
    }
}

void
dump_variable (const struct variable *variable)
{
  FILE *file = ir_get_detailed_dump ();
  if (!file)
    return;
  fputs ("Variable ", file);
  ir_print_decl (file, variable->decl);
  fprintf (file, ", %" PRId64 " bytes\n", variable->info.bits / 8);
  FOR_EACH (const struct slice, slice, variable->slices)
    if (!variable->rejection.code)
      dump_slice (file, slice);
  for (size_t i = 0; i < variable->partitions.count; i++)
    dump_partition (file, &variable->partitions.at[i]);
  if (variable->is_candidate)
    return;
  ir_stmt blocking_stmt;
  fprintf (file, "  rejected: %s\n", find_reason (variable, &blocking_stmt));
  if (!blocking_stmt)
    return;
  fputs ("    ", file);
  ir_print_stmt (file, blocking_stmt);
  fputc ('\n', file);
}
