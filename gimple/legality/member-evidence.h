/* What the accesses of a loop region show about the objects of its members. */

#ifndef SROAGSA_LEGALITY_MEMBER_EVIDENCE_H
#define SROAGSA_LEGALITY_MEMBER_EVIDENCE_H

#include "analysis/members.h"
#include "ir/query/member.h"

struct evidence
{
  member_set existing; /* Between the start of an object and an access.  */
  member_set declared; /* Within the type of an object that is accessed.  */
};

/* Return the members of OBJECT that may be loaded if EXTENT exists.  */
member_set get_contained_members (const struct member_table *table,
                                  const struct member_object *object,
                                  struct ir_extent extent);

/* Add to EVIDENCE what an access to REF shows, whose base is DISPLACEMENT from
   OBJECT.  */
void add_evidence (struct evidence *evidence, const struct member_table *table,
                   const struct ir_ref *ref,
                   const struct member_object *object, int64_t displacement);

/* Return what every path from the start of BLOCK shows before it leaves the
   region or takes a back edge.  KNOWN has the same for later blocks.  */
struct evidence get_anticipated_evidence (const struct member_table *table,
                                          const struct region_block *block,
                                          const struct evidence *known);

/* Add to EVIDENCE what the code before each entry to the copy of the loop
   shows.  After a side exit, the copy is entered again from a latch of the
   original.  That shows nothing about an object that a member points to, as
   the member may change.  */
void add_preceding_evidence (struct evidence *evidence,
                             const struct member_table *table);

bool includes_evidence (struct evidence whole, struct evidence part);

#endif
