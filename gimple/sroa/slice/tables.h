/* The lookup tables of a scan.  */

#ifndef SROAGSA_SROA_SLICE_TABLES_H
#define SROAGSA_SROA_SLICE_TABLES_H

#include "sroa/slice/model.h"

struct use *create_use (struct scan *scan, ir_stmt stmt);
/* Return the use of STMT in SCAN, creating it if necessary.  */
struct use *get_use (struct scan *scan, ir_stmt stmt);
/* Return the variable for DECL, creating it if necessary; null if not
   local.  */
struct variable *get_variable (struct scan *scan, ir_decl decl);

#endif
