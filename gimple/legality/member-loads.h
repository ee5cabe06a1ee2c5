/* Which members may be loaded at the header of a loop region.  */

#ifndef SROAGSA_LEGALITY_MEMBER_LOADS_H
#define SROAGSA_LEGALITY_MEMBER_LOADS_H

#include "analysis/members.h"
#include "legality/access.h"

/* No target protects memory in smaller units.  */
constexpr int64_t MIN_PAGE_BYTES = 4096;

struct member_loads
{
  member_set accessible; /* A load cannot trap.  */
  /* Nor can it if the member ends in the same page as its object's anchor.  */
  member_set accessible_in_page;
  /* By object, the end in bits of its last accessible member.  */
  int64_t *anchor_ends;
  /* If there are any, the sets hold only once the original loop has entered
     one of these blocks, with no side exit since.  */
  LIST (const struct region_block *) witnesses;
  /* Or, for the object that a member points to, once it has made one of these
     accesses at the address that the member now holds.  */
  const struct member_object *witnessed_object;
  member_set witnessed_members; /* Those whose loads depend on that.  */

  LIST (const struct region_access *) witness_accesses;
};

/* Witnesses are used only for the sake of the NEEDED members.  */
struct member_loads find_safe_member_loads (const struct member_table *table,
                                            member_set needed);

/* MEMBER may be loaded on entry to the header.  If it is not accessible, the
   caller emits the page test first.  The offset of the proof's reference is
   from MEMBER's object.  */
[[nodiscard]] const struct access_proof *
prove_member_load (const struct member_loads *loads,
                   const struct member *member);

/* For legality/: return a reference to MEMBER, with an offset from its object,
   that claims no more alignment than any of its accesses.  */
struct ir_ref get_member_ref (const struct member *member);

#endif
