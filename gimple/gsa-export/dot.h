/* The Graphviz export.  */

#ifndef SROAGSA_GSA_EXPORT_DOT_H
#define SROAGSA_GSA_EXPORT_DOT_H

#include "gsa-export/function.h"

/* Write FUNCTION as one graph.  */
void write_dot_function (FILE *file, const struct exported_function *function);

#endif
