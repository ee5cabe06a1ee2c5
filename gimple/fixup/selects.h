/* Keeps selects from turning back into branches when GCC expands them.  */

#ifndef SROAGSA_FIXUP_SELECTS_H
#define SROAGSA_FIXUP_SELECTS_H

/* Put selects in the form that expands to conditional moves.  */
void canonicalize_selects (void);

#endif
