/* Finding a function's variables in memory, and their slices.  */

#ifndef SROAGSA_SROA_SLICE_SCAN_H
#define SROAGSA_SROA_SLICE_SCAN_H

#include "sroa/slice/model.h"

/* Fill SCAN, whose position and properties are set, for the current
   function.  */
void scan_function (struct scan *scan);
void destroy_scan (struct scan *scan);

/* Exclude DECL from splitting in the later iterations of SCAN.  */
void finish_variable (struct scan *scan, ir_decl decl);

#endif
