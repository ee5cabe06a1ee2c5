/* Whether if-conversion could replace each gate by selects.  */

#ifndef SROAGSA_GSA_EXPORT_LOWERABILITY_H
#define SROAGSA_GSA_EXPORT_LOWERABILITY_H

#include "gsa/analysis.h"

/* Set is_lowerable, obstacle and culprit in each PHI gate of ANALYSIS.  */
void annotate_lowerability (struct analysis *analysis);

#endif
