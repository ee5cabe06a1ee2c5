/* Recognizing a variable that is only ever assigned constants.  */

#ifndef SROAGSA_SROA_ENABLE_CONSTANTS_H
#define SROAGSA_SROA_ENABLE_CONSTANTS_H

#include "ir/query/value.h"
#include "sroa/slice/model.h"

typedef LIST (struct ir_table_entry) entry_list;

/* Append the stores to VARIABLE to ENTRIES.  Return false unless all are
   constants, in one block, with no read between them.  */
bool collect_table_entries (const struct scan *scan,
                            const struct variable *variable,
                            entry_list *entries);

/* Return true if collect_table_entries succeeds for VARIABLE.  */
bool is_constant_table (const struct scan *scan,
                        const struct variable *variable);

#endif
