/* Calls that GCC may make tail calls.  */

#ifndef SROAGSA_ANALYSIS_TAIL_POSITION_H
#define SROAGSA_ANALYSIS_TAIL_POSITION_H

#include "ir/query/handles.h"

/* Return the return statement that follows CALL with no branch, exception
   handler or access to memory in between, or null.  */
ir_stmt find_following_return (ir_stmt call);

/* Return true if RESULT, which CALL sets, is only copied from one local to the
   next and then returned, unless an exception is thrown.  */
bool returns_call_result (ir_stmt call, ir_decl result);

#endif
