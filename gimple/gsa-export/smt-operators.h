/* The semantics of GIMPLE's operators in SMT-LIB.  */

#ifndef SROAGSA_GSA_EXPORT_SMT_OPERATORS_H
#define SROAGSA_GSA_EXPORT_SMT_OPERATORS_H

#include "gsa-export/smt-terms.h"

/* Return the Boolean term for COMPARISON, or null if it is unsupported.  */
const char *get_comparison_term (struct smt_writer *writer,
                                 const struct ir_instruction *comparison);

/* Return the result of OPERATION, or null if it is unsupported.  Record the
   conditions under which it is undefined.  */
const char *get_operation_term (struct smt_writer *writer,
                                const struct ir_instruction *operation);

#endif
