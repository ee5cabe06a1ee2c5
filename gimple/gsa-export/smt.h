/* The SMT-LIB 2 export; doc/gsa-smt.md describes it.  */

#ifndef SROAGSA_GSA_EXPORT_SMT_H
#define SROAGSA_GSA_EXPORT_SMT_H

#include "gsa-export/function.h"

void write_smt_prologue (FILE *file);
void write_smt_function (FILE *file, const struct exported_function *function);

#endif
