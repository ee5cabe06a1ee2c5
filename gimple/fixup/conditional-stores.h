/* Repairing the stores that GCC has made unconditional.  */

#ifndef SROAGSA_FIXUP_CONDITIONAL_STORES_H
#define SROAGSA_FIXUP_CONDITIONAL_STORES_H

/* This runs directly after GCC's cselim pass.  */
void retype_conditional_stores (void);

#endif
