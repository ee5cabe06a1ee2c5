/* Passing small aggregates in whole registers.  */

#ifndef SROAGSA_SROA_REWRITE_PACK_H
#define SROAGSA_SROA_REWRITE_PACK_H

#include "sroa/slice/model.h"

/* Pass or receive SLICE in whole registers, and return the variable that is
   passed.  */
ir_decl rewrite_packed (ir_editor editor, const struct slice *slice);

#endif
