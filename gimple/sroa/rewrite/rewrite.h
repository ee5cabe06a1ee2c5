/* Rewriting the accesses to candidates to use their replacements.  */

#ifndef SROAGSA_SROA_REWRITE_REWRITE_H
#define SROAGSA_SROA_REWRITE_REWRITE_H

#include "sroa/slice/model.h"

/* Rewrite all accesses to the candidates of SCAN, which must be
   partitioned.  */
void rewrite_variables (ir_editor editor, struct scan *scan);

#endif
