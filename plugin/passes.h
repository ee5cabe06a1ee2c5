/* Registering gimple/pipeline.c with GCC's pass manager.  */

#ifndef SROAGSA_PLUGIN_PASSES_H
#define SROAGSA_PLUGIN_PASSES_H

#include "gcc-headers.h"

void register_pipeline (const char *plugin_name);

#endif
