/* The state of the editor, and helpers shared by plugin/ir/edit/.  */

#ifndef SROAGSA_PLUGIN_IR_EDIT_EDITOR_STATE_H
#define SROAGSA_PLUGIN_IR_EDIT_EDITOR_STATE_H

#include "gcc-headers.h"
#include "ir/query/statement.h"

struct editor_state
{
  /* While PENDING_EDGE is set nothing has been inserted on it, so an edge
     that gets no statement is not split.  */
  struct
  {
    gimple_stmt_iterator iterator;
    edge pending_edge;
    bool after;
    location_t location;
  } point = {};

  /* The work list of ir_commit.  */
  auto_vec<gimple *> inserted;
  auto_vec<unsigned> to_revisit;

  hash_set<tree> stale, stale_addresses;

  auto_vec<int> unrolled_loops; /* By number.  */
};

/* Unroll the loops of ir_request_unroll and propagate constants.  */
void unroll_requested_loops (ir_editor editor);

inline profile_probability
convert_probability (double probability)
{
  return profile_probability::from_reg_br_prob_base (probability
                                                     * REG_BR_PROB_BASE)
      .guessed ();
}

/* Add STMT at the insertion point.  */
void insert_stmt (ir_editor editor, gimple *stmt);

/* TYPE, or the plain integer type for an enumeration or a subrange.  GCC
   converts between the two silently, yet trusts the narrower one's bounds.  */
tree unranged_type (tree type);

/* Define RESULT as INPUT, in a register of the output CONSTRAINT.  */
void insert_empty_asm (ir_editor editor, const char *constraint, tree result,
                       tree input);

/* Add "NAME = RHS" for a new SSA name of RHS's type, and return the name.  */
tree insert_value (ir_editor editor, tree rhs);

/* Call this before taking the address of the reference OBJECT.  */
void make_addressable (tree object);

/* Have ir_commit fold the definition of NAME, or delete it if it is dead.  */

inline void
revisit_later (ir_editor editor, tree name)
{
  if (TREE_CODE (name) == SSA_NAME)
    editor->to_revisit.safe_push (SSA_NAME_VERSION (name));
}

/* STMT, if not null, only copies VALUE, which may be a freed pointer.  */

inline void
allow_freed_pointer (gimple *stmt, tree value)
{
  if (stmt && POINTER_TYPE_P (TREE_TYPE (value)))
    suppress_warning (stmt, OPT_Wuse_after_free_);
}

/* If STMT is a view conversion that can be eliminated, return another name for
   its result; otherwise return null.  */
tree fold_view (ir_editor editor, gimple *stmt);

/* Whether STMT takes a lane of a scalar seen as a vector.  Folded, it would be
   a shift in the integer registers.  */
bool is_lane_of_view (gimple *stmt);

/* A reference of TYPE at OFFSET bits within REF.  It may emit an address.  */
tree build_reference (ir_editor editor, const ir_ref *ref, int64_t offset,
                      tree type);

/* The address of the bit OFFSET within REF, as an operand.  */
tree build_address (ir_editor editor, const ir_ref *ref, int64_t offset);

/* An array of bytes of SIZE bits.  */
tree build_bytes_type (int64_t size);

/* Remove the statements of the current function for which MATCHES holds.  They
   define no scalar.  */
void remove_stmts_if (bool (*matches) (gimple *));

#endif
