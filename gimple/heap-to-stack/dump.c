/* The result of the escape analysis in a pass's detailed dump.  */

#include "heap-to-stack/dump.h"
#include "ir/query/body.h"
#include "ir/query/report.h"
#include <inttypes.h>

static void
print_object (FILE *file, const struct memory_object *object)
{
  if (object->vtable)
    return ir_print_decl (file, object->vtable);
  if (object->local)
    ir_print_decl (file, object->local);
  else
    fprintf (file, "*_%u", object->allocation->flow.result.name_index);
  if (object->activation->caller)
    fprintf (file, " in %s#%zu",
             ir_describe_body (object->activation->body->function).name,
             object->activation->index);
}

static void
print_cell (FILE *file, const struct cell *cell)
{
  const struct value_set *value = &cell->value;
  if (cell->range.begin == -UNBOUNDED_BYTES)
    fputs ("  anywhere:", file);
  else
    fprintf (file, "  %s%" PRId64 " to %" PRId64 ":",
             cell->range.is_exact ? "" : "within ", cell->range.begin,
             cell->range.end);
  fprintf (file, "%s%s", value->has_unknown ? " unknown" : "",
           value->has_zero ? " 0" : "");
  if (value->integer == NULL_MEMBER)
    fputs (" null+offset", file);
  else if (value->integer)
    fprintf (file, " %" PRId64, value->integer);
  if (value->function)
    fprintf (file, " %s", ir_describe_body (value->function).name);
  for (unsigned i = 0; i < value->address_count; i++)
    {
      fputs (" &", file);
      print_object (file, value->addresses[i].object);
      if (value->addresses[i].range.is_exact)
        fprintf (file, "%+" PRId64, value->addresses[i].range.begin);
    }
  fputc ('\n', file);
}

void
dump_escape_analysis (const struct escape_analysis *analysis)
{
  FILE *file = ir_get_detailed_dump ();
  if (!file)
    return;
  fprintf (file, "Escape analysis of %s:\n",
           ir_describe_body (ir_get_current_node ()).name);
  FOR_EACH (const struct memory_object, object, analysis->objects)
    {
      bool has_address = false;
      for (size_t i = 0; i < object->cells.count; i++)
        has_address |= object->cells.at[i].value.address_count > 0;
      if (!has_address && !object->allocation)
        continue;
      print_object (file, object);
      fputs (object->escape.code ? " escapes" : " does not escape", file);
      if (object->escape.blocking_stmt)
        {
          fputs (" at ", file);
          ir_print_stmt (file, object->escape.blocking_stmt);
        }
      fputc ('\n', file);
      for (size_t i = 0; i < object->cells.count; i++)
        print_cell (file, &object->cells.at[i]);
    }
}
