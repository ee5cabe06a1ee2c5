/* Giving undefined values a definite one before they share a word.

     a = PHI <a_1(D), x>;                a = PHI <0, x>;
     word = (u32) a | (u32) b << 16;     word = (u32) a | (u32) b << 16;  */

#include "emit/defined.h"
#include "analysis/definedness.h"
#include "ir/edit/emit.h"
#include "ir/edit/statement.h"
#include "ir/query/access.h"
#include "ir/query/cfg.h"
#include "ir/query/value.h"
#include "support/pool.h"

enum definition_scope : uint8_t
{
  TEMPORARIES_ONLY,
  ALL_VARIABLES
};

/* By scope, the numbers of the SSA names whose inputs are still to define.  */
static LIST (unsigned) pending_names[2];

static bool
needs_definition (ir_value value, enum definition_scope scope)
{
  return is_undefined_value (value)
         && (scope == ALL_VARIABLES
             || ir_get_initial_value_kind (value)
                    != IR_UNINITIALIZED_VARIABLE);
}

static ir_value
define_value (ir_value value, enum definition_scope scope)
{
  if (needs_definition (value, scope))
    return ir_build_initial_value (value);
  if (ir_get_name_index (value))
    APPEND (pending_names[scope], ir_get_name_index (value));
  return value;
}

defined_value
emit_defined_value (ir_editor, ir_value value)
{
  return (defined_value)define_value (value, ALL_VARIABLES);
}

ir_value
define_temporaries (ir_editor, ir_value value)
{
  return define_value (value, TEMPORARIES_ONLY);
}

ir_value
unwrap_value (defined_value value)
{
  return (ir_value)value;
}

defined_value
emit_defined_conversion (ir_editor editor, ir_datatype type,
                         defined_value value)
{
  return (defined_value)ir_emit_convert (editor, type, unwrap_value (value));
}

/* Return FIELD, converted to TYPE and shifted left by SHIFT.  */

static ir_value
emit_positioned (ir_editor editor, ir_datatype type, ir_value field,
                 ir_value shift)
{
  return ir_emit_binary (editor, IR_SHIFT_LEFT,
                         ir_emit_convert (editor, type, field), shift);
}

defined_value
emit_bit_merge (ir_editor editor, defined_value word, defined_value field,
                ir_value shift)
{
  ir_value bits = unwrap_value (word);
  return (defined_value)ir_emit_binary (
      editor, IR_OR, bits,
      emit_positioned (editor, ir_get_type (bits), unwrap_value (field),
                       shift));
}

defined_value
emit_bit_insert (ir_editor editor, defined_value word, defined_value field,
                 ir_value shift)
{
  ir_value bits = unwrap_value (word);
  ir_value ones = ir_emit_not (
      editor, ir_build_zero (ir_get_type (unwrap_value (field))));
  ir_value mask = emit_positioned (editor, ir_get_type (bits), ones, shift);
  bits = ir_emit_binary (editor, IR_AND, bits, ir_emit_not (editor, mask));
  return emit_bit_merge (editor, (defined_value)bits, field, shift);
}

/* Return a value for the undefined INPUT of STMT.  For a PHI that is
   preferably another of its inputs, which may make the PHI redundant.  */

static ir_value
choose_definite_value (ir_stmt stmt, ir_value input)
{
  bool may_be_any = ir_is_phi (stmt)
                    && ir_get_initial_value_kind (input) != IR_DEFERRED_INIT;
  for (int i = 0; may_be_any && i < ir_get_input_count (stmt); i++)
    {
      ir_value other = ir_skip_copies (ir_get_input (stmt, i));
      ir_stmt definition = ir_get_definition (other);
      if (definition && !ir_is_phi (definition) && !ir_is_abnormal (other)
          && !is_undefined_value (other) && !ir_ends_block (definition)
          && ir_get_block (definition) != ir_get_block (stmt)
          && ir_dominates (ir_get_block (definition), ir_get_block (stmt)))
        return other;
    }
  return ir_build_initial_value (input);
}

/* Record that LOAD, whose result shares a word, may read uninitialized memory:
   a later iteration that splits its variable then defines the result.  GCC's
   SRA would not, so disable it for an unaliased local.  Return true if LOAD
   reads any other memory, to which GCC could forward an undefined store.  */

static bool
mark_maybe_undefined_load (ir_editor editor, ir_stmt load)
{
  struct ir_stmt_info info;
  ir_describe_stmt (load, &info);
  ir_suppress_uninitialized_load (editor, load);
  if (ir_get_optimization ().has_lowered_vectors)
    return false;
  ir_decl base = info.from.decl;
  if (base ? ir_is_local (base)
           : info.from.pointer
                 && (ir_get_definition (info.from.pointer)
                     || !ir_get_optimization ().has_inlined))
    ir_make_load_untyped (editor, load);
  if (!base || !ir_is_unaliased_variable (base))
    return true;
  ir_disable_gcc_sra (editor, base);
  return false;
}

/* Define the values that flow into the pending names of SCOPE through copies,
   conversions, PHIs and selects.  Return true if stores need the same.  */

static bool
define_inputs (ir_editor editor, enum definition_scope scope)
{
  bool must_define_stores = false;
  bool *is_visited
      = POOL_NEW (bool, pending_names[scope].count ? ir_get_name_limit () : 0);
  while (pending_names[scope].count)
    {
      unsigned index = pending_names[scope].at[--pending_names[scope].count];
      ir_value name = ir_get_name (index);
      ir_stmt stmt = name ? ir_get_definition (name) : nullptr;
      if (!stmt || is_visited[index])
        continue;
      is_visited[index] = true;
      enum ir_opcode opcode = ir_describe_operation (stmt).opcode;
      if (opcode == IR_OP_LOAD && scope == ALL_VARIABLES)
        must_define_stores |= mark_maybe_undefined_load (editor, stmt);
      if (opcode != IR_OP_PHI && opcode != IR_OP_MOVE
          && !ir_is_reinterpretation (stmt)
          && !(opcode == IR_OP_SELECT && scope == ALL_VARIABLES))
        continue;
      for (int i = ir_get_input_count (stmt); i-- > 0;)
        {
          /* A replacement may have removed several inputs.  */
          if (i >= ir_get_input_count (stmt))
            continue;
          ir_value input = ir_get_input (stmt, i);
          if (needs_definition (input, scope)
              && !(opcode == IR_OP_PHI
                   && ir_has_abnormal_pred (ir_get_block (stmt))))
            ir_replace_use (editor, stmt, input,
                            choose_definite_value (stmt, input));
          else if (ir_get_name_index (input))
            APPEND (pending_names[scope], ir_get_name_index (input));
        }
    }
  pending_names[scope].at = nullptr;
  return must_define_stores;
}

typedef LIST (ir_stmt) stmt_list;

static void
append_store (void *stores, ir_stmt stmt)
{
  if (ir_describe_operation (stmt).opcode == IR_OP_STORE)
    APPEND (*(stmt_list *)stores, stmt);
}

/* Store zero wherever the function stores an undefined value.  */

static void
define_stores (ir_editor editor)
{
  for (unsigned index = 1; index < ir_get_name_limit (); index++)
    {
      ir_value name = ir_get_name (index);
      if (!name || ir_get_definition (name) || !is_undefined_value (name))
        continue;
      stmt_list stores = {};
      ir_for_each_use (name, append_store, &stores);
      FOR_EACH (struct gimple, store, stores)
        if (ir_get_stored_value (store) == name)
          ir_replace_use (editor, store, name, ir_build_initial_value (name));
    }
}

void
define_pending_values (ir_editor editor)
{
  bool must_define_stores = define_inputs (editor, ALL_VARIABLES);
  define_inputs (editor, TEMPORARIES_ONLY);
  if (must_define_stores)
    define_stores (editor);
}
