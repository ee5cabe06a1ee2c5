/* The table of types in the JSON export.  It follows the functions in the
   file, so its text is buffered.  */

#include "gsa-export/json-types.h"
#include "gsa-export/function.h"
#include "ir/query/datatype.h"
#include "support/host.h"

static struct
{
  struct numbering numbering;
  LIST (ir_datatype) pending;
  struct json_writer writer; /* To TEXT.  */
  char *text;
  size_t length;
} table;

void
write_type_index (struct json_writer *writer, const char *key,
                  ir_datatype type)
{
  unsigned known_count = table.numbering.count;
  unsigned index
      = get_key_index (&table.numbering, ir_describe_datatype (type).uid);
  if (index == known_count)
    APPEND (table.pending, type);
  write_json_integer (writer, key, index);
}

static void
write_if_known (struct json_writer *writer, const char *key, int64_t bits)
{
  if (bits >= 0)
    write_json_integer (writer, key, bits);
}

static void
write_member (const struct ir_member *member, void *writer)
{
  begin_json_object (writer, nullptr);
  write_json_string (writer, "name", member->name);
  write_type_index (writer, "type", member->type);
  write_if_known (writer, "bit_offset", member->bit_offset);
  write_if_known (writer, "bits", member->bit_size);
  end_json_object (writer);
}

static void
write_type (struct json_writer *writer, ir_datatype type)
{
  static const char *const kinds[] = {
    [IR_DATATYPE_VOID] = "void",       [IR_DATATYPE_BOOLEAN] = "boolean",
    [IR_DATATYPE_INTEGER] = "integer", [IR_DATATYPE_ENUM] = "enum",
    [IR_DATATYPE_POINTER] = "pointer", [IR_DATATYPE_FLOAT] = "float",
    [IR_DATATYPE_COMPLEX] = "complex", [IR_DATATYPE_VECTOR] = "vector",
    [IR_DATATYPE_ARRAY] = "array",     [IR_DATATYPE_RECORD] = "record",
    [IR_DATATYPE_UNION] = "union",     [IR_DATATYPE_FUNCTION] = "function",
    [IR_DATATYPE_OTHER] = "other",
  };
  struct ir_datatype_layout layout = ir_describe_datatype (type);
  break_json_line (writer, 1);
  begin_json_object (writer, nullptr);
  write_type_index (writer, "id", type);
  write_json_string (writer, "kind", kinds[layout.kind]);
  write_json_string (writer, "name",
                     move_to_pool (ir_get_datatype_text (type)));
  write_if_known (writer, "bits", layout.bit_size);
  if (layout.precision)
    write_json_integer (writer, "precision", layout.precision);
  if (layout.precision && layout.kind != IR_DATATYPE_FLOAT)
    write_json_boolean (writer, "signed", layout.is_signed);
  if (layout.element)
    write_type_index (writer, "element", layout.element);
  if (layout.kind == IR_DATATYPE_RECORD || layout.kind == IR_DATATYPE_UNION)
    {
      begin_json_array (writer, "members");
      ir_visit_members (type, write_member, writer);
      end_json_array (writer);
    }
  end_json_object (writer);
}

void
flush_pending_types (void)
{
  if (!table.writer.file)
    table.writer.file = open_memstream (&table.text, &table.length);
  ASSERT (table.writer.file);
  for (size_t i = 0; i < table.pending.count; i++)
    write_type (&table.writer, table.pending.at[i]);
  table.pending = (typeof (table.pending)){};
}

void
write_type_table (struct json_writer *writer)
{
  flush_pending_types ();
  fclose (table.writer.file);
  begin_json_array (writer, "types");
  fwrite (table.text, 1, table.length, writer->file);
  end_json_array (writer);
  free (table.text);
  clear_numbering (&table.numbering);
  table = (typeof (table)){};
}
