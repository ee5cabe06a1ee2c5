/* The table of types in the JSON export, which all functions share.  */

#ifndef SROAGSA_GSA_EXPORT_JSON_TYPES_H
#define SROAGSA_GSA_EXPORT_JSON_TYPES_H

#include "gsa-export/json-writer.h"

/* Write the index of TYPE in the table as the member KEY.  */
void write_type_index (struct json_writer *writer, const char *key,
                       ir_datatype type);

/* Describe the types that have been given an index.  Call this before the pass
   ends, since GCC may then free them.  */
void flush_pending_types (void);

/* Write the table as the member "types".  */
void write_type_table (struct json_writer *writer);

#endif
