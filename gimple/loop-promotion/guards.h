/* Emitting the loads of the members and the run-time tests of a plan.  */

#ifndef SROAGSA_LOOP_PROMOTION_GUARDS_H
#define SROAGSA_LOOP_PROMOTION_GUARDS_H

#include "loop-promotion/model.h"

/* The state on entry to the copy of a region.  */
struct entry_state
{
  const struct promotion_plan *plan;
  ir_block fallback; /* Where a failed test goes.  */
  /* The edge whose arguments the PHIs of the header start with; null if they
     start with their own results.  */
  ir_edge phi_edge;
  ir_value witnessed_address; /* Of the witnessed object, if it is used.  */
  /* By INDEX; set by emit_entry.  */
  ir_value *object_addresses, *member_values;
};

/* Return VALUE in the unsigned type of addresses.  */
ir_value build_address_constant (int64_t value);

/* At the insertion point, emit the loads of the promoted members and all tests
   that precede the loop.  */
void emit_entry (ir_editor editor, struct entry_state *entry);

/* Emit the condition that TEST, which is in the loop, finds an overlap.  REF
   is the memory that the copy of its access reads or writes.  */
ir_value emit_access_overlap (ir_editor editor,
                              const struct entry_state *entry,
                              const struct overlap_test *test,
                              const struct ir_ref *ref);

#endif
