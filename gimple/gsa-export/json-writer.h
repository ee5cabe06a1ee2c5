/* A streaming JSON writer.  In each function, KEY is the member's name, or
   null for an array element or the outermost value.  */

#ifndef SROAGSA_GSA_EXPORT_JSON_WRITER_H
#define SROAGSA_GSA_EXPORT_JSON_WRITER_H

#include "gsa/sroagsa-gsa.h"
#include "ir/query/source.h"

/* Initialize as { file }.  */
struct json_writer
{
  FILE *file;
  bool needs_comma;
  unsigned pending_indent; /* If not 0, the next value starts a line.  */
};

void begin_json_object (struct json_writer *writer, const char *key);
void end_json_object (struct json_writer *writer);
void begin_json_array (struct json_writer *writer, const char *key);
void end_json_array (struct json_writer *writer);

/* A null TEXT is written as null.  */
void write_json_string (struct json_writer *writer, const char *key,
                        const char *text);
void write_json_integer (struct json_writer *writer, const char *key,
                         int64_t value);
void write_json_boolean (struct json_writer *writer, const char *key,
                         bool value);

/* Write the members "file", "line" and "column" if LOCATION is known.  Omit
   "file" if it equals DEFAULT_FILE, which may be null.  */
void write_json_location (struct json_writer *writer,
                          struct ir_source_location location,
                          const char *default_file);

/* Write the members "guard" and "ranges".  */
void write_json_guard (struct json_writer *json,
                       const struct gsa_guard *guard);

static inline void
break_json_line (struct json_writer *writer, unsigned indent)
{
  writer->pending_indent = indent;
}

#endif
