/* Replacing a region by its conversion.  */

#ifndef SROAGSA_IF_CONVERT_REPLACE_REGION_H
#define SROAGSA_IF_CONVERT_REPLACE_REGION_H

#include "if-convert/conversion.h"

void apply_region_conversion (ir_editor editor, struct conversion *conversion);

#endif
