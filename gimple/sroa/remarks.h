/* Remarks on whether each variable was promoted.  */

#ifndef SROAGSA_SROA_REMARKS_H
#define SROAGSA_SROA_REMARKS_H

#include "sroa/slice/model.h"

/* Return why VARIABLE is in memory.  Set *BLOCKING_STMT to the statement
   responsible, or to null.  */
const char *find_reason (const struct variable *variable,
                         ir_stmt *blocking_stmt);

void emit_split_remark (const struct variable *variable);

/* Report why the variables of SCAN, the last at its position, are in
   memory.  */
void emit_missed_remarks (const struct scan *scan);

#endif
