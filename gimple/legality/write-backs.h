/* Which stores to members may wait until a loop region is left.  */

#ifndef SROAGSA_LEGALITY_WRITE_BACKS_H
#define SROAGSA_LEGALITY_WRITE_BACKS_H

#include "legality/access.h"
#include "legality/overlap-tests.h"

/* What has happened to the members since the region was entered.  */
struct dirty_state
{
  member_set maybe_dirty, surely_dirty;
  /* After its last access, a store of another type may have reused its
     storage.  */
  member_set maybe_retyped;
};

struct write_backs
{
  struct dirty_state *before_accesses, *after_blocks; /* By INDEX.  */
  /* Their write-back overwrites no later store.  The loads that may alias them
     still need overlap tests.  */
  member_set deferrable;
  /* At some exit, only a flag can tell whether the source has stored.  For the
     others, a comparison with the initial value can.  */
  member_set flagged;
};

/* The region may be left by its exits, and by those of TESTS that are in it.
 */
struct write_backs analyze_write_backs (const struct member_table *table,
                                        const struct overlap_tests *tests);

/* MEMBER may be stored at an exit with STATE.  Unless it is surely dirty
   there, the caller guards the store by its flag or by that comparison.  */
[[nodiscard]] const struct access_proof *
prove_write_back (const struct write_backs *write_backs,
                  const struct dirty_state *state,
                  const struct member *member);

#endif
