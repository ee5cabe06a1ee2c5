/* The lattice of the escape analysis: the values that an SSA name or a range
   of bytes may hold, and the objects that addresses point into.  Offsets and
   sizes are in bytes.  */

#ifndef SROAGSA_ANALYSIS_VALUE_SET_H
#define SROAGSA_ANALYSIS_VALUE_SET_H

#include "analysis/flow-body.h"
#include "ir/query/strings.h"
#include "support/reason.h"

constexpr int64_t UNBOUNDED_BYTES = 1LL << 52;

/* With IS_EXACT an address is BEGIN, and an access is all of BEGIN to END.
   Otherwise either is somewhere within those bounds.  */
struct byte_range
{
  int64_t begin, end;
  bool is_exact;
};

struct address
{
  struct memory_object *object;
  struct byte_range range;
};

/* As the INTEGER of a set: the address of some member of a null pointer.  Its
   value is not known, but no access goes through it.  */
constexpr int64_t NULL_MEMBER = -1;

/* All zeros is the empty set.  An unknown value is never the address of an
   object that has not escaped.  */
struct value_set
{
  bool has_unknown, has_zero;
  unsigned address_count;
  /* At most one of these is set.  A second constant makes the set unknown.  */
  int64_t integer;
  ir_function function;
  const struct address *addresses; /* Immutable; one for each object.  */
};

struct cell
{
  struct byte_range range;
  struct value_set value;
};

/* A local, all the blocks that one call allocates, or a vtable.  */
struct memory_object
{
  struct activation *activation; /* That declares or allocates it.  */
  ir_decl local, vtable;
  /* Code of another module may store the address of its own copy of VTABLE. */
  bool may_be_duplicated;
  const struct flow_stmt *allocation;
  int64_t requested_size;   /* By ALLOCATION; UNBOUNDED_BYTES if not known.  */
  struct address start;     /* For get_address_value.  */
  LIST (struct cell) cells; /* Everything that is ever stored in it.  */
  struct rejection escape;  /* REASON_NONE unless it escapes.  */
  int64_t written_end;      /* Unbounded if a store may be out of bounds.  */
  int64_t accessed_type_size; /* The largest type that it is accessed as.  */
  /* A load has found no cell.  It gives no value until the analysis has
     converged, as a store may yet be found, and then an unknown one.  */
  bool has_uninitialized_load, is_uninitialized_unknown;
  /* Null until needed; an entry of zeros ends it.  */
  struct ir_byte_bounds *character_arrays;
};

constexpr struct value_set unknown_value = { .has_unknown = true };

struct value_set get_address_value (struct memory_object *object);

/* Add FROM to *INTO, and return whether that has changed.  */
bool join_values (struct value_set *into, const struct value_set *from);

/* Return VALUE + OFFSET.  Unless IS_INTEGER this is pointer arithmetic.  */
struct value_set add_offset (struct value_set value, int64_t offset,
                             bool is_integer);

/* Return the result of any computation on VALUE.  */
struct value_set obscure_value (struct value_set value);

/* Return the bytes that a run-time offset from ADDRESS may reach.  */
struct byte_range get_reachable_range (const struct address *address);

const struct address *find_address (const struct value_set *value,
                                    const struct memory_object *object);

/* Whether VALUE is exactly one integer, which may be zero.  */
bool is_one_integer (const struct value_set *value);

/* Whether a dereference of VALUE may reach memory other than its addresses. */
bool may_point_elsewhere (const struct value_set *value);

#endif
