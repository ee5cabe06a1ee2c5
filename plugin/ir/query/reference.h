/* Between GCC's reference trees and struct ir_ref.  */

#ifndef SROAGSA_PLUGIN_IR_QUERY_REFERENCE_H
#define SROAGSA_PLUGIN_IR_QUERY_REFERENCE_H

#include "gcc-headers.h"
#include "ir/query/statement.h"

/* Whether the operand EXPR is in memory, rather than a value.  */
bool is_memory_operand (tree expr);

ir_ref describe_reference (tree expr);

/* The address POINTER + BYTES.  */
ir_ref describe_sum (tree pointer, tree bytes);

/* Whether a function of type SIGNATURE returns A and B in the same
   registers.  */
bool uses_same_registers (tree a, tree b, tree signature);

/* Whether STMT is an asm that may define a label, and so must stay unique.  */

inline bool
may_define_label (gimple *stmt)
{
  gasm *assembly = dyn_cast<gasm *> (stmt);
  return assembly && strchr (gimple_asm_string (assembly), ':');
}

bool has_plain_operands (gimple *stmt);
bool takes_member_address (gimple *stmt);
tree get_member_offset (gimple *stmt);
bool is_local_address (tree value);
tree get_access_reference (gimple *access, unsigned side);

/* Make REF an opaque access for REASON, if CONDITION holds.  */

inline void
set_opaque_if (bool condition, ir_ref &ref, reason_code reason)
{
  if (!condition)
    return;
  ref.is_opaque_access = true;
  ref.opaque_reason = reason;
}

/* The byte with which CALL, of .DEFERRED_INIT, fills its result.  */

inline int
get_deferred_init_byte (gimple *call)
{
  const int pattern = 0xfe;
  return TREE_INT_CST_LOW (gimple_call_arg (call, 1)) == AUTO_INIT_PATTERN
             ? pattern
             : 0;
}

/* Return REF for the alias oracle, with alias set 0 unless BY_TYPE.  */
ao_ref build_ao_ref (const ir_ref *ref, bool by_type);

/* The alias type of an access that may touch anything.  */
tree any_alias_type ();

/* The innermost object of the reference at *EXPR.  */
tree *innermost_object (tree *expr);

/* While an instance exists, the dump output of GCC's utilities stays out of
   our dump.  */
class dump_suppressor
{
public:
  dump_suppressor () : m_file (dump_file) { set_dump_file (nullptr); }
  ~dump_suppressor () { set_dump_file (m_file); }

private:
  FILE *m_file;
};

inline bool
is_pointer (tree value)
{
  return POINTER_TYPE_P (TREE_TYPE (value));
}

/* The attribute of the locals of ir_visit_private_locals.  */
constexpr char private_address_attribute[] = "sroagsa private address";

#endif
