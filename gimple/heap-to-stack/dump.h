/* The result of the escape analysis in a pass's detailed dump.  */

#ifndef SROAGSA_HEAP_TO_STACK_DUMP_H
#define SROAGSA_HEAP_TO_STACK_DUMP_H

#include "analysis/escape.h"

/* Print the objects of ANALYSIS that are on the heap or hold addresses.  */
void dump_escape_analysis (const struct escape_analysis *analysis);

#endif
