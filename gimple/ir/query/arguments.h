/* The plugin arguments that an LTO object stores with each function.  */

#ifndef SROAGSA_IR_QUERY_ARGUMENTS_H
#define SROAGSA_IR_QUERY_ARGUMENTS_H

#include "ir/query/calls.h"

C_DECLS_BEGIN

/* The attribute that stores one key and value.  Source cannot spell it.  */
#define IR_ARGUMENT_ATTRIBUTE "sroagsa argument"

typedef void ir_argument_visitor (const char *key, const char *value);

/* Call VISIT for the arguments of the file that defined FUNCTION, and of the
   files whose functions are inlined into it.  Only a link has any.  */
void ir_visit_stored_arguments (ir_function function,
                                ir_argument_visitor *visit);

/* Return true if the arguments of the inlined function CALLEE pass to its
   caller.  Not if several files define it, as with a template: the caller's
   file has its own copy, and the linker may keep any of them.  */
bool ir_passes_arguments_to_caller (ir_function callee);

C_DECLS_END

#endif
