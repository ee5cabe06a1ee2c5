/* The editor, through which every modification of the IR is made.  */

#ifndef SROAGSA_IR_EDIT_EDITOR_H
#define SROAGSA_IR_EDIT_EDITOR_H

#include "ir/query/handles.h"

C_DECLS_BEGIN

/* Every modification of the IR needs an editor.  At most one exists.  */
ir_editor ir_create_editor (void);
void ir_destroy_editor (ir_editor editor);

/* End the editing: put replacements into SSA form, call AFTER_RENAMING,
   propagate copies, fold, and remove dead code and unreachable blocks.  */
void ir_commit (ir_editor editor, void (*after_renaming) (ir_editor));

/* End it with no more than an update of SSA form and a cleanup of the CFG.  */
void ir_update_ssa (ir_editor editor);

/* Update SSA form and leave the CFG as it is.  */
void ir_rename_ssa (ir_editor editor);

void ir_remove_dead_code (ir_editor editor);

C_DECLS_END

#endif
