/* Giving each select a comparison of its own.  */

#ifndef SROAGSA_FIXUP_SELECT_CONDITIONS_H
#define SROAGSA_FIXUP_SELECT_CONDITIONS_H

void localize_select_conditions (void);

#endif
