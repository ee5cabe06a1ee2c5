/* Scalar members of objects: their layout and what may alias them.  */

#ifndef SROAGSA_IR_QUERY_MEMBER_H
#define SROAGSA_IR_QUERY_MEMBER_H

#include "ir/query/statement.h"

C_DECLS_BEGIN

/* Part of an object, in bits from a variable or pointer.  */
struct ir_extent
{
  int64_t begin, end;
  int64_t alignment; /* Of BEGIN.  */
};

struct ir_member_info
{
  const char *name; /* Of the innermost field or the variable; may be null.  */
  bool is_in_union;
  int64_t alignment;
  /* The outermost object that the reference names.  It is empty if its size is
     not a constant.  */
  struct ir_extent container;
};

/* REF is a memory operand at a constant offset.  */
struct ir_member_info ir_describe_member (const struct ir_ref *ref);

/* Whether A and B may access the same bytes, in any two iterations of a loop
   in which the address of one of them is invariant.  USES_TYPES adds the
   type-based rules, which separate a store only from later loads.  */
bool ir_may_alias_across_iterations (const struct ir_ref *a,
                                     const struct ir_ref *b, bool uses_types);

/* The storage that exists during the whole function for DECL or, if that is
   null, at POINTER.  It is empty for a weak symbol, and for any pointer but
   the one to the function's result.  */
struct ir_extent ir_get_permanent_extent (ir_decl decl, ir_value pointer);

/* Whether STMT stores characters at an address that it computes from a pointer
   in memory; and how many statements of the function do.  */
bool ir_is_cursor_store (ir_stmt stmt);
unsigned ir_count_cursor_stores (void);

C_DECLS_END

#endif
