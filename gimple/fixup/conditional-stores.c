/* GCC makes a conditional store unconditional: it loads the old value, and
   stores that back.  The bytes may hold another member of a union, and so no
   valid bool.  A conversion, as in scalar replacement or in GCC's own later
   passes, would then lose bits.  So the old value moves as an integer.

     old = u.flag;                   old = MEM <unsigned char> [&u];
     x = PHI <old, new>;       =>    x = PHI <old, (unsigned char) new>;
     u.flag = x;                     MEM <unsigned char> [&u] = x;  */

#include "fixup/conditional-stores.h"
#include "driver/driver.h"
#include "emit/access.h"
#include "ir/edit/cfg.h"
#include "ir/edit/emit.h"
#include "ir/edit/statement.h"
#include "ir/query/branch.h"
#include "ir/query/cfg.h"
#include "ir/query/operation.h"
#include "ir/query/value.h"

struct write_back
{
  ir_stmt phi, load, store;
  unsigned load_index; /* Among the arguments of PHI.  */
  const struct access_proof *source, *destination;
};

/* Return the only use of NAME, or null.  */

static ir_stmt
get_only_use (ir_value name)
{
  ir_stmt use;
  return ir_get_uses (name, &use, 1) == 1 ? use : nullptr;
}

/* Complete WRITE_BACK from its PHI and index.  Return false if it is none.  */

static bool
match_write_back (struct write_back *write_back)
{
  ir_value name = ir_get_phi_name (write_back->phi),
           old = ir_get_input (write_back->phi, (int)write_back->load_index);
  struct ir_type_info type = ir_describe_type (ir_get_type (name));
  if (type.kind != IR_INTEGER || type.precision == type.bits || type.bits > 64
      || ir_has_abnormal_pred (ir_get_block (write_back->phi))
      || ir_describe_edge (ir_get_pred (ir_get_block (write_back->phi),
                                        !write_back->load_index))
             .is_eh)
    return false;
  write_back->load = ir_get_definition (old);
  write_back->store = get_only_use (name);
  if (!write_back->load || !write_back->store || !get_only_use (old))
    return false;
  struct ir_stmt_info load, store;
  ir_describe_stmt (write_back->load, &load);
  ir_describe_stmt (write_back->store, &store);
  if (load.kind != IR_LOAD || store.kind != IR_STORE || store.value != name
      || load.from.is_bit_field
      || !ir_accesses_same_memory (write_back->store, write_back->load))
    return false;
  write_back->source = prove_existing_access (&load, &load.from);
  write_back->destination = prove_existing_access (&store, &store.to);
  return write_back->source && write_back->destination;
}

static void
find_write_backs (const struct function_context *, struct plan_list *plans)
{
  ir_block *blocks = POOL_NEW (ir_block, ir_get_block_limit ());
  for (unsigned i = 0, count = ir_get_reverse_postorder (blocks); i < count;
       i++)
    for (ir_stmt phi = ir_get_first_stmt (blocks[i]);
         phi && ir_is_phi (phi) && ir_get_input_count (phi) == 2;
         phi = ir_get_next_stmt (phi))
      for (unsigned index = 0; index < 2; index++)
        {
          struct write_back match = { phi, .load_index = index };
          if (!match_write_back (&match))
            continue;
          struct write_back *plan = POOL_NEW (struct write_back, 1);
          *plan = match;
          APPEND (*plans, (struct transform_plan){ .data = plan });
          break;
        }
}

static void
retype_write_back (ir_editor editor, const struct write_back *write_back)
{
  ir_block join = ir_get_block (write_back->phi);
  ir_value name = ir_get_phi_name (write_back->phi), inputs[2];
  ir_datatype type
      = ir_get_unsigned_type (ir_describe_type (ir_get_type (name)).bits);
  unsigned other_index = !write_back->load_index;
  ir_insert_before (editor, write_back->load);
  ir_value old = emit_load (editor, write_back->source, 0, type);
  ir_suppress_uninitialized_load (editor, ir_get_definition (old));
  ir_edge edge = ir_get_pred (join, other_index);
  ir_insert_on_edge (editor, edge);
  ir_value new_value = ir_emit_convert (
      editor, type, ir_get_phi_argument (write_back->phi, edge));
  inputs[write_back->load_index] = old;
  inputs[other_index] = new_value;
  ir_value result = ir_add_phi (editor, join, type);
  for (unsigned i = 0; i < 2; i++)
    ir_set_phi_input (editor, result, i, inputs[i]);
  ir_insert_before (editor, write_back->store);
  emit_store (editor, write_back->destination, 0, result);
  ir_remove_stmt (editor, write_back->store);
}

static void
retype_write_backs (ir_editor editor, const struct function_context *,
                    const struct plan_list *plans)
{
  FOR_EACH_PLAN (const struct write_back, write_back, plans)
    retype_write_back (editor, write_back);
}

void
retype_conditional_stores (void)
{
  static const struct transform transform = { .id = TRANSFORM_COUNT,
                                              .analyze = find_write_backs,
                                              .apply = retype_write_backs,
                                              .is_auxiliary = true };
  run_standalone_transform (&transform, nullptr);
}
