/* A streaming JSON writer.  */

#include "gsa-export/json-writer.h"
#include "gsa-export/function.h"
#include "gsa-export/utf8.h"
#include "ir/query/branch.h"

static void
write_escaped (FILE *file, char character)
{
  if (character == '"' || character == '\\')
    fprintf (file, "\\%c", character);
  else if (character < ' ')
    fprintf (file, "\\u%04x", character);
  else
    putc_unlocked (character, file);
}

static void
write_quoted (FILE *file, const char *text)
{
  putc_unlocked ('"', file);
  write_utf8 (file, text, write_escaped);
  putc_unlocked ('"', file);
}

static void
begin_value (struct json_writer *writer, const char *key)
{
  FILE *file = writer->file;
  if (writer->needs_comma)
    putc_unlocked (',', file);
  if (writer->pending_indent)
    putc_unlocked ('\n', file);
  else
    writer->pending_indent = writer->needs_comma;
  for (; writer->pending_indent; writer->pending_indent--)
    putc_unlocked (' ', file);
  if (key)
    {
      write_quoted (file, key);
      putc_unlocked (':', file);
      putc_unlocked (' ', file);
    }
  writer->needs_comma = true;
}

static void
begin_container (struct json_writer *writer, const char *key, char bracket)
{
  begin_value (writer, key);
  putc_unlocked (bracket, writer->file);
  writer->needs_comma = false;
}

static void
end_container (struct json_writer *writer, char bracket)
{
  putc_unlocked (bracket, writer->file);
  writer->needs_comma = true;
}

void
begin_json_object (struct json_writer *writer, const char *key)
{
  begin_container (writer, key, '{');
}

void
end_json_object (struct json_writer *writer)
{
  end_container (writer, '}');
}

void
begin_json_array (struct json_writer *writer, const char *key)
{
  begin_container (writer, key, '[');
}

void
end_json_array (struct json_writer *writer)
{
  end_container (writer, ']');
}

void
write_json_string (struct json_writer *writer, const char *key,
                   const char *text)
{
  begin_value (writer, key);
  if (text)
    write_quoted (writer->file, text);
  else
    fputs ("null", writer->file);
}

/* A call of fprintf costs more than the rest of a member.  */

static void
write_digits (FILE *file, uint64_t value)
{
  if (value >= 10)
    write_digits (file, value / 10);
  putc_unlocked ('0' + (int)(value % 10), file);
}

void
write_json_integer (struct json_writer *writer, const char *key, int64_t value)
{
  begin_value (writer, key);
  if (value < 0)
    putc_unlocked ('-', writer->file);
  write_digits (writer->file, value < 0 ? -(uint64_t)value : (uint64_t)value);
}

void
write_json_boolean (struct json_writer *writer, const char *key, bool value)
{
  begin_value (writer, key);
  fputs (value ? "true" : "false", writer->file);
}

void
write_json_location (struct json_writer *writer,
                     struct ir_source_location location,
                     const char *default_file)
{
  if (!location.file)
    return;
  if (!default_file || strcmp (location.file, default_file) != 0)
    write_json_string (writer, "file", location.file);
  write_json_integer (writer, "line", location.line);
  write_json_integer (writer, "column", location.column);
}

void
write_json_guard (struct json_writer *json, const struct gsa_guard *guard)
{
  static const char *const kinds[] = {
    [GSA_BRANCH_TRUE] = "BranchTrue",
    [GSA_BRANCH_FALSE] = "BranchFalse",
    [GSA_SWITCH_CASE] = "SwitchCase",
    [GSA_SWITCH_DEFAULT] = "SwitchDefault",
    [GSA_INVOKE_NORMAL] = "InvokeNormal",
    [GSA_INVOKE_UNWIND] = "InvokeUnwind",
    [GSA_OPAQUE] = "Opaque",
  };
  write_json_string (json, "guard", kinds[guard->kind]);
  if (!guard->range_count)
    return;
  begin_json_array (json, "ranges");
  for (unsigned i = 0; i < guard->range_count; i++)
    {
      begin_json_array (json, nullptr);
      write_json_string (
          json, nullptr,
          move_to_pool (ir_get_value_text (guard->ranges[i].low)));
      write_json_string (
          json, nullptr,
          move_to_pool (ir_get_value_text (guard->ranges[i].high)));
      end_json_array (json);
    }
  end_json_array (json);
}
