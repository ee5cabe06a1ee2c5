/* The attributes sroagsa_registers and no_sroagsa.  */

#ifndef SROAGSA_PLUGIN_ATTRIBUTES_H
#define SROAGSA_PLUGIN_ATTRIBUTES_H

#include "gcc-headers.h"

/* The attribute of each ir_mark.  A name with a space cannot be written in
   source code.  */
inline constexpr const char *mark_attributes[]
    = { "sroagsa transformed",    "sroagsa no inline",
        "sroagsa never zeroizes", "sroagsa sees zeroized local",
        "sroagsa writer",         "sroagsa asm label",
        "sroagsa no clone",       "sroagsa omits allocation" };

void register_attributes (const char *plugin_name);

bool has_attribute (tree function, const char *name);

/* Give FUNCTION the attribute NAME, unless it has it.  */
void add_attribute (tree function, const char *name);

/* Whether FUNCTION, or any function inlined into it, has no_sroagsa.  */
bool is_exempt (tree function);

#endif
