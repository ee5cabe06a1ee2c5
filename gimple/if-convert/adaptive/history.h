/* The history of a loop's branches: one word that the sampling version shifts
   in each iteration, and in which each taken edge toggles a low bit.  */

#ifndef SROAGSA_IF_CONVERT_ADAPTIVE_HISTORY_H
#define SROAGSA_IF_CONVERT_ADAPTIVE_HISTORY_H

#include "ir/query/handles.h"

ir_decl create_history (ir_editor editor);

/* These emit at the insertion point.  The first empties HISTORY.  */
void emit_history_reset (ir_editor editor, ir_decl history);
void emit_history_shift (ir_editor editor, ir_decl history);
void emit_history_record (ir_editor editor, ir_decl history,
                          unsigned edge_index);
ir_value emit_is_history_full (ir_editor editor, ir_decl history);

/* Make HISTORY full and predictable if the integer VALUE, as an unsigned
   number, exceeds LIMIT.  */
void emit_history_override (ir_editor editor, ir_decl history, ir_value value,
                            uint64_t limit);

/* Add a test of the full HISTORY to PATH, as ir_add_side_exit does.  Control
   stays on PATH if more than about BREAK_EVEN_RATE of the iterations were
   mispredicted.  Else it takes the returned edge, to the same block.  */
ir_edge add_history_test (ir_editor editor, ir_edge path, ir_decl history,
                          double break_even_rate);

#endif
