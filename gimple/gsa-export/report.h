/* The gsa pass: the dump and the exports.  */

#ifndef SROAGSA_GSA_EXPORT_REPORT_H
#define SROAGSA_GSA_EXPORT_REPORT_H

#include "ir/query/handles.h"

C_DECLS_BEGIN

/* Create the exports that the arguments request, as BASE.gsa.*, and finish
   them.  Return null, or the name of a file that failed, with errno set.  */
const char *gsa_open_exports (const char *base);
const char *gsa_close_exports (void);

/* Write the current function to the dump and the exports.  */
void export_gates (void);

C_DECLS_END

#endif
