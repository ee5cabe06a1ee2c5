/* Rewriting copies, fills and comparisons, one replacement at a time.  */

#ifndef SROAGSA_SROA_REWRITE_COPIES_H
#define SROAGSA_SROA_REWRITE_COPIES_H

#include "sroa/slice/model.h"

/* Rewrite the copy or fill USE, which accesses a candidate.  */
void rewrite_copy (ir_editor editor, const struct use *use);
void rewrite_comparison (ir_editor editor, const struct scan *scan,
                         const struct use *use);
/* Store the replacements of PARTITION to the memory of VARIABLE.  */
void emit_write_back (ir_editor editor, const struct variable *variable,
                      const struct partition *partition);
/* Load the replacements of PARTITION from the memory of VARIABLE.  */
void emit_reload (ir_editor editor, const struct variable *variable,
                  const struct partition *partition);

#endif
