/* The scalars at invariant addresses that a loop region loads, and the other
   accesses that may reach them.  Offsets are in bits.  */

#ifndef SROAGSA_ANALYSIS_MEMBERS_H
#define SROAGSA_ANALYSIS_MEMBERS_H

#include "analysis/loop-region.h"

/* A set of members, by their INDEX.  */
typedef uint64_t member_set;
constexpr size_t MAX_MEMBERS = 64;

/* What members are addressed from: a variable, a pointer that is defined
   before the loop, or the value of another member.  Exactly one is set.  */
struct member_object
{
  ir_decl decl;
  ir_value pointer;
  const struct member *parent;
  size_t index; /* In the OBJECTS of its table; above that of its parent's.  */
  member_set members;
  /* PHIs of the header that are taken to equal PARENT, because their back
     edges supply it.  That needs a test of their initial values.  */
  LIST (ir_value) carried_pointers;
};

struct member
{
  size_t index; /* In the MEMBERS of its table.  */
  const struct member_object *object;
  int64_t begin, end; /* From the address of OBJECT.  */
  LIST (struct region_access *) accesses;
};

/* How one region_access relates to the members.  */
struct access_target
{
  const struct member_object *object; /* Null if its base varies.  */
  int64_t displacement;        /* Of the base of its reference from OBJECT.  */
  const struct member *member; /* The one that it loads or stores, or null.  */
  /* The other members that it may access, where one of the two is a store.  */
  member_set aliased;
  /* For a store, the members whose address depends on one of ALIASED.  */
  member_set redirected;
  /* For a store or a clobber, the modified members that only their types
     separate from it.  It may reuse their storage.  */
  member_set retyped;
};

struct member_table
{
  const struct loop_region *region;
  LIST (struct member_object *) objects;
  LIST (struct member *) members;
  struct access_target *targets; /* By the INDEX of a region_access.  */
  member_set modified;
  /* Those that are loaded, that a register can hold, and that no access
     through their own object is known to overlap in part.  */
  member_set candidates;
};

static inline member_set
get_member_bit (const struct member *member)
{
  return (member_set)1 << member->index;
}

#define FOR_EACH_MEMBER(item, table, set)                                     \
  FOR_EACH (const struct member, item, (table)->members)                      \
    if ((set) & get_member_bit (item))

/* This queries the alias oracle.  */
const struct member_table *find_members (const struct loop_region *region);

/* Return MEMBERS without those whose address depends on a member that is
   modified or is not among them.  */
member_set remove_unaddressable_members (const struct member_table *table,
                                         member_set members);

/* Return the members that use float registers.  */
member_set get_float_members (const struct member_table *table);

/* Return the members whose address depends on one of MEMBERS.  */
member_set get_dependent_members (const struct member_table *table,
                                  member_set members);

/* Return the object of TABLE that REF is addressed from, or null.  Store in
 *DISPLACEMENT how far the base of REF is from the address of the object.  */
const struct member_object *find_object (const struct member_table *table,
                                         const struct ir_ref *ref,
                                         int64_t *displacement);

/* If NAME is defined by a PHI in the header of TABLE's region, and the region
   has one back edge, return the value that it supplies; else null.  */
ir_value get_carried_value (const struct member_table *table, ir_value name);

/* Return the member that VALUE is loaded from, or null.  */
const struct member *find_loaded_member (const struct member_table *table,
                                         ir_value value);

bool has_constant_offset (const struct ir_ref *ref);

#endif
