/* Bugs to plant, to show that the random programs find them.  The linker's
   --wrap puts these between the algorithms and gimple/ir/; $PLANTED_BUG names
   the one that is live.  */

#include "ir/query/alias.h"
#include "ir/edit/emit.h"
#include "ir/edit/memory.h"
#include "ir/query/operation.h"
#include <stdlib.h>
#include <string.h>

#define WRAP(type, name, ...)                                                 \
  type __real_##name (__VA_ARGS__);                                           \
  type __wrap_##name (__VA_ARGS__)

static bool
planted (const char *bug)
{
  return strcmp (getenv ("PLANTED_BUG"), bug) == 0;
}

WRAP (bool, ir_stmt_may_read, ir_stmt stmt, ir_decl decl)
{
  return !planted ("no-write-back") && __real_ir_stmt_may_read (stmt, decl);
}

WRAP (bool, ir_stmt_may_write, ir_stmt stmt, ir_decl decl)
{
  return !planted ("no-reload") && __real_ir_stmt_may_write (stmt, decl);
}

WRAP (bool, ir_may_write_ref, ir_stmt stmt, const struct ir_ref *ref)
{
  return !planted ("stale-relay") && __real_ir_may_write_ref (stmt, ref);
}

WRAP (void, ir_emit_copy, ir_editor editor, const struct ir_ref *to,
      int64_t to_offset, const struct ir_ref *from, int64_t from_offset,
      int64_t size, bool may_overlap)
{
  __real_ir_emit_copy (editor, to, to_offset, from, from_offset,
                       size > 8 && planted ("short-copy") ? size - 8 : size,
                       may_overlap);
}

WRAP (ir_value, ir_emit_binary, ir_editor editor, enum ir_operator op,
      ir_value a, ir_value b)
{
  if (op == IR_AND && planted ("no-mask"))
    return a;
  if (op == IR_LESS_EQUAL && planted ("off-by-one"))
    op = IR_LESS;
  return __real_ir_emit_binary (editor, op, a, b);
}

WRAP (ir_value, ir_emit_select, ir_editor editor, ir_value condition,
      ir_value a, ir_value b)
{
  return planted ("swapped-arms")
             ? __real_ir_emit_select (editor, condition, b, a)
             : __real_ir_emit_select (editor, condition, a, b);
}

WRAP (struct ir_effects, ir_describe_effects, ir_stmt stmt)
{
  struct ir_effects effects = __real_ir_describe_effects (stmt);
  effects.may_trap &= !planted ("hoisted-trap");
  return effects;
}
