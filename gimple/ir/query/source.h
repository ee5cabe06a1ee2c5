/* Source locations, inlining chains and the names of symbols.  */

#ifndef SROAGSA_IR_QUERY_SOURCE_H
#define SROAGSA_IR_QUERY_SOURCE_H

#include "ir/query/handles.h"

C_DECLS_BEGIN

/* A call that has been inlined.  */
typedef struct ir_inlined_call_handle *ir_inlined_call;

struct ir_source_location
{
  const char *file; /* Null if it is unknown.  */
  int line, column;
  ir_inlined_call inlined_call; /* The innermost one around it, or null.  */
};

struct ir_source_location ir_get_stmt_location (ir_stmt stmt);
struct ir_source_location ir_get_symbol_location (ir_decl symbol);
struct ir_source_location ir_get_call_location (ir_inlined_call call);
ir_decl ir_get_inlined_function (ir_inlined_call call);

ir_decl ir_get_current_function (void);

/* Whether SYMBOL is defined outside any included file.  */
bool ir_is_in_main_file (ir_decl symbol);

/* Return the name of SYMBOL, or the text of a literal, from malloc.  */
char *ir_get_symbol_text (ir_decl symbol);

/* Return the name of SYMBOL in the object file, or null if it has none yet. */
const char *ir_get_assembler_name (ir_decl symbol);

C_DECLS_END

#endif
