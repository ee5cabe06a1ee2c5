/* The options of one function under LTO.  */

#ifndef SROAGSA_DRIVER_FUNCTION_OPTIONS_H
#define SROAGSA_DRIVER_FUNCTION_OPTIONS_H

#include "ir/query/calls.h"

C_DECLS_BEGIN

/* Set OPTIONS to those of FUNCTION or, if it is null, of the command line.  */
void select_function_options (ir_function function);

/* Return true if the arguments of FUNCTION let the plugin inline it, or inline
   into it.  */
bool do_arguments_allow_inlining (ir_function function);

C_DECLS_END

#endif
