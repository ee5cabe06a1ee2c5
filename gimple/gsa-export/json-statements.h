/* Statements and operands in the JSON export, and the tables that they refer
   to.  */

#ifndef SROAGSA_GSA_EXPORT_JSON_STATEMENTS_H
#define SROAGSA_GSA_EXPORT_JSON_STATEMENTS_H

#include "gsa-export/function.h"
#include "gsa-export/json-writer.h"

/* Initialize with init_statement_writer.  */
struct statement_writer
{
  struct json_writer *json;
  const struct exported_function *function;
  const char *file;          /* That of the function.  */
  struct name_record *names; /* By SSA name.  */
  struct numbering symbol_numbering, call_numbering;
  LIST (ir_decl) symbols;
  LIST (ir_inlined_call) inlined_calls;
};

void init_statement_writer (struct statement_writer *writer,
                            struct json_writer *json,
                            const struct exported_function *function);

void write_operand (struct statement_writer *writer, const char *key,
                    ir_value operand);

/* Write the member "parameters" of the function, or "statements" of BLOCK.  */
void write_parameters (struct statement_writer *writer);
void write_statements (struct statement_writer *writer,
                       const struct graph_block *block);

/* Write the members "names", "symbols" and "inlined_calls", with everything
   that WRITER has referred to, and destroy WRITER.  */
void finish_statement_writer (struct statement_writer *writer);

#endif
