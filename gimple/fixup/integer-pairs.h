/* Undoing the vectorization of small members that are only moved and
   compared.  */

#ifndef SROAGSA_FIXUP_INTEGER_PAIRS_H
#define SROAGSA_FIXUP_INTEGER_PAIRS_H

/* This runs after the vectorizer.  */
void scalarize_integer_pairs (void);

#endif
