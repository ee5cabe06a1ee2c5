/* Storing plugin arguments with the functions of an LTO object.  */

#ifndef SROAGSA_PLUGIN_ARGUMENTS_H
#define SROAGSA_PLUGIN_ARGUMENTS_H

void register_argument_storage (const char *plugin_name);

#endif
