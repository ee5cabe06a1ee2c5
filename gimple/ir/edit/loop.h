/* Normalizing, versioning and unrolling loops.  */

#ifndef SROAGSA_IR_EDIT_LOOP_H
#define SROAGSA_IR_EDIT_LOOP_H

#include "ir/query/handles.h"

C_DECLS_BEGIN

/* For the driver: bracket the use of trip counts.  The first may add and split
   blocks; with CLOSES_SSA it also establishes loop-closed SSA form.  */
void ir_init_loop_analyses (bool closes_ssa);
void ir_finish_loop_analyses (void);

/* Copy the COUNT BLOCKS of a loop, of which the first is the header, and store
   the COPIES.  They have the same exits, no entry yet, and SHARE of the
   loop's profile.  Until ir_rename_copies they use the SSA names of the
   original, as must any statement that is added.  */
void ir_copy_loop (ir_editor editor, ir_block *blocks, unsigned count,
                   ir_block *copies, double share);

/* Likewise copy COUNT BLOCKS of a loop, of which the first is the header, and
   make the path ENTRY_EDGE lead to the COPIES instead.  GCC forgets what it
   knew about that loop and its inner loops, and finds the loops again.  */
void ir_peel_blocks (ir_editor editor, ir_edge entry_edge, ir_block *blocks,
                     unsigned count, ir_block *copies);

/* Make each use of a copied name refer to the definition that reaches it, and
   put registers into SSA form.  All blocks must be reachable.  */
void ir_rename_copies (ir_editor editor);

/* Restore SSA form, clean up the CFG and run GCC's value numbering.  This
   invalidates all handles of statements, blocks and edges.  */
void ir_eliminate_redundancies (ir_editor editor);

/* Have LOOP, of at most TRIP_COUNT iterations, unrolled completely: by
   ir_commit, or without one by the next run of GCC's unroller.  */
void ir_request_unroll (ir_editor editor, ir_loop loop, int64_t trip_count);

/* Make GCC forget that the iterations of the loops around STMT are
   independent.  One with a variable for each lane then stays scalar, as its
   safelen also bounded the lanes to those that are initialized.  */
void ir_clear_loop_independence (ir_editor editor, ir_stmt stmt);

/* Mark the loop of HEADER as a pragma would to force its vectorization.  This
   asserts nothing about its dependences.  */
void ir_force_vectorization (ir_editor editor, ir_block header);

/* Between these calls such loops get the cheap cost model, and no warning if
   that rejects them.  They change no code, so they need no editor.  */
void ir_override_forced_cost_model (void);
void ir_restore_forced_cost_model (void);

C_DECLS_END

#endif
