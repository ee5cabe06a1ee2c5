/* Statements and memory accesses in the SMT-LIB export.  */

#ifndef SROAGSA_GSA_EXPORT_SMT_STATEMENTS_H
#define SROAGSA_GSA_EXPORT_SMT_STATEMENTS_H

#include "gsa-export/smt-terms.h"

/* Write the sorts and functions that model memory.  */
void write_memory_model (FILE *file);

/* Define or declare the results of STMT, which is in BLOCK and is not a PHI.
 */
void write_smt_statement (struct smt_writer *writer, ir_stmt stmt,
                          const struct graph_block *block);

#endif
