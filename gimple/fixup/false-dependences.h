/* Computing the comparisons of a compound condition in whole registers.  */

#ifndef SROAGSA_FIXUP_FALSE_DEPENDENCES_H
#define SROAGSA_FIXUP_FALSE_DEPENDENCES_H

void remove_false_dependences (void);

#endif
