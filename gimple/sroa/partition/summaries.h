/* Reducing slices to access summaries, and propagating those across copies so
   that both sides are split alike and a copy becomes register moves.  */

#ifndef SROAGSA_SROA_PARTITION_SUMMARIES_H
#define SROAGSA_SROA_PARTITION_SUMMARIES_H

#include "sroa/slice/model.h"

/* Compute the summaries and links of every candidate in SCAN.  */
void gather_summaries (struct scan *scan);

#endif
