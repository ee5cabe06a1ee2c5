/* The JSON export; doc/gsa-json.md describes it.  */

#ifndef SROAGSA_GSA_EXPORT_JSON_H
#define SROAGSA_GSA_EXPORT_JSON_H

#include "gsa-export/function.h"

/* A file consists of a prologue, any number of functions and an epilogue.  */
void write_json_prologue (FILE *file);
void write_json_function (FILE *file,
                          const struct exported_function *function);
void write_json_epilogue (FILE *file);

#endif
