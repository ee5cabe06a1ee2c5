/* Queries of GCC's alias oracle.  SSA form must be up to date.  */

#ifndef SROAGSA_IR_QUERY_ALIAS_H
#define SROAGSA_IR_QUERY_ALIAS_H

#include "ir/query/statement.h"

C_DECLS_BEGIN

/* For the driver: while the IR is being edited, queries fail an assertion.  */
void ir_set_oracle_valid (bool is_valid);

bool ir_stmt_may_read (ir_stmt stmt, ir_decl decl);
bool ir_stmt_may_write (ir_stmt stmt, ir_decl decl);

/* By address alone, whatever the types.  */
bool ir_may_overlap (const struct ir_ref *a, const struct ir_ref *b);

/* If the address of B is that of A plus a constant number of bits, judging by
   their operands, store that in *DISTANCE and return true.  */
bool ir_get_distance (const struct ir_ref *a, const struct ir_ref *b,
                      int64_t *distance);

bool ir_may_write_memory (ir_stmt stmt);

/* Whether GCC knows nothing about what CALL writes but its flags, and that may
   be what the assignment STORE writes.  */
bool ir_is_opaque_overwrite (ir_stmt call, ir_stmt store);

/* Whether STMT may read any, or must write all, of what the assignment STORE
   writes.  A clobber counts as a write, and a return as no read.  */
bool ir_may_read_store (ir_stmt stmt, ir_stmt store);
bool ir_must_overwrite_store (ir_stmt stmt, ir_stmt store);

/* Whether CALL may read or write the variable LOCAL.  */
bool ir_may_access_local (ir_stmt call, ir_decl local);

/* Whether STORE may give what LOAD reads a type that LOAD could not read.  */
bool ir_may_retype (ir_stmt store, ir_stmt load);

/* Whether LOAD reads a static that GCC takes to be unchanged by a call, even
   one that waits for the thread that writes it.  */
bool ir_reads_tracked_static (ir_stmt load);

/* Whether the assignment STMT is known to read a part of a local that no
   earlier statement may have written.  */
bool ir_reads_uninitialized_local (ir_stmt stmt);

/* Whether STMT may write memory, fail to finish or be seen from outside.  */
bool ir_has_effects (ir_stmt stmt);

/* By address alone: a store may give the memory a new type.  */
bool ir_may_write_ref (ir_stmt stmt, const struct ir_ref *ref);

/* Whether STMT may write memory that outlives the function, and is of a kind
   that GCC deletes if it finds that store dead.  */
bool ir_may_store_globally (ir_stmt stmt);

/* Whether STMT is a volatile access or a volatile asm.  */
bool ir_is_volatile (ir_stmt stmt);

/* The virtual SSA names for the state of memory around STMT.  */
ir_value ir_get_memory_before (ir_stmt stmt);
ir_value ir_get_memory_after (ir_stmt stmt);

C_DECLS_END

#endif
