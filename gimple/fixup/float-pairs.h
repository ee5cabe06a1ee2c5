/* Computing chains of operations on two floats in whole registers.  */

#ifndef SROAGSA_FIXUP_FLOAT_PAIRS_H
#define SROAGSA_FIXUP_FLOAT_PAIRS_H

void widen_float_pairs (void);

#endif
