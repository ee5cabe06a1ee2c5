/* Implements ir/query/branch.h.  */

#include "gcc-headers.h"

#include "gimple-pretty-print.h"

#include "ir/query/branch.h"

bool
ir_is_in_ssa_form (void)
{
  return cfun && cfun->cfg && gimple_in_ssa_p (cfun)
         && !(cfun->curr_properties & PROP_rtl);
}

ir_block
ir_get_entry_block (void)
{
  return ENTRY_BLOCK_PTR_FOR_FN (cfun);
}

ir_block
ir_get_real_dest (ir_edge edge)
{
  return edge->flags & EDGE_FAKE ? nullptr : edge->dest;
}

ir_stmt
ir_get_final_stmt (ir_block block)
{
  return gsi_stmt (gsi_last_nondebug_bb (block));
}

enum ir_edge_condition
ir_get_edge_condition (ir_edge edge)
{
  gimple *test = ir_get_final_stmt (edge->src);
  if (edge->flags & EDGE_EH)
    return IR_IF_THROWS;
  if (!test || (edge->flags & EDGE_ABNORMAL))
    return IR_IF_UNKNOWN;
  switch (gimple_code (test))
    {
    case GIMPLE_COND:
      return edge->flags & EDGE_TRUE_VALUE ? IR_IF_TRUE : IR_IF_FALSE;
    case GIMPLE_SWITCH:
      return edge->dest
                     == gimple_switch_default_bb (cfun, as_a<gswitch *> (test))
                 ? IR_IF_DEFAULT
                 : IR_IF_CASE;
    case GIMPLE_ASSIGN:
    case GIMPLE_CALL:
      return stmt_can_throw_internal (cfun, test) ? IR_IF_RETURNS
                                                  : IR_IF_UNKNOWN;
    default:
      return IR_IF_UNKNOWN;
    }
}

unsigned
ir_get_case_count (ir_stmt test)
{
  return gimple_switch_num_labels (as_a<gswitch *> (test)) - 1;
}

ir_case
ir_get_nth_case (ir_stmt test, unsigned i)
{
  tree label = gimple_switch_label (as_a<gswitch *> (test), i + 1);
  return { CASE_LOW (label),
           CASE_HIGH (label) ? CASE_HIGH (label) : CASE_LOW (label),
           label_to_block (cfun, CASE_LABEL (label)) };
}

ir_stmt
ir_get_first_phi (ir_block block)
{
  return phi_nodes (block);
}

ir_stmt
ir_get_next_phi (ir_stmt phi)
{
  return phi->next;
}

ir_value
ir_get_phi_name (ir_stmt phi)
{
  return gimple_phi_result (phi);
}

ir_value
ir_get_phi_argument (ir_stmt phi, ir_edge edge)
{
  return gimple_phi_arg_def (phi, edge->dest_idx);
}

bool
ir_is_virtual (ir_value value)
{
  return virtual_operand_p (value);
}

bool
ir_are_equal_values (ir_value a, ir_value b)
{
  return a == b
         || (TREE_CODE (a) != SSA_NAME
             && types_compatible_p (TREE_TYPE (a), TREE_TYPE (b))
             && operand_equal_p (a, b, 0));
}

unsigned
ir_hash_value (ir_value value)
{
  return TREE_CODE (value) == SSA_NAME ? SSA_NAME_VERSION (value)
                                       : iterative_hash_expr (value, 0);
}

void
ir_visit_names (ir_stmt stmt, void (*visit) (ir_value, void *), void *data)
{
  ssa_op_iter iterator;
  tree name;
  FOR_EACH_SSA_TREE_OPERAND (name, stmt, iterator, SSA_OP_USE)
    visit (name, data);
}

/* Return a printer that keeps identifiers in UTF-8, whatever the locale.  */

static pretty_printer *
get_cleared_printer ()
{
  static pretty_printer *printer = new pretty_printer;
  pp_translate_identifiers (printer) = false;
  pp_clear_output_area (printer);
  return printer;
}

char *
ir_get_value_text (ir_value value)
{
  pretty_printer *printer = get_cleared_printer ();
  dump_generic_node (printer, value, 0, TDF_SLIM, false);
  return xstrdup (pp_formatted_text (printer));
}

char *
ir_get_stmt_text (ir_stmt stmt)
{
  pretty_printer *printer = get_cleared_printer ();
  pp_gimple_stmt_1 (printer, stmt, 0, TDF_SLIM);
  return xstrdup (pp_formatted_text (printer));
}

char *
ir_get_test_text (ir_stmt test)
{
  if (gswitch *switch_stmt = dyn_cast<gswitch *> (test))
    return ir_get_value_text (gimple_switch_index (switch_stmt));
  if (is_gimple_call (test) && gimple_call_fndecl (test))
    return ir_get_value_text (gimple_call_fndecl (test));
  if (gimple_code (test) != GIMPLE_COND)
    return ir_get_stmt_text (test);

  pretty_printer *printer = get_cleared_printer ();
  dump_generic_node (printer, gimple_cond_lhs (test), 0, TDF_SLIM, false);
  pp_space (printer);
  pp_string (printer, op_symbol_code (gimple_cond_code (test)));
  pp_space (printer);
  dump_generic_node (printer, gimple_cond_rhs (test), 0, TDF_SLIM, false);
  return xstrdup (pp_formatted_text (printer));
}

const char *
ir_get_source_name (ir_value value)
{
  tree identifier = TREE_CODE (value) == SSA_NAME && !virtual_operand_p (value)
                        ? SSA_NAME_IDENTIFIER (value)
                        : NULL_TREE;
  return identifier ? IDENTIFIER_POINTER (identifier) : nullptr;
}

const char *
ir_get_function_name (void)
{
  return function_name (cfun);
}

bool
ir_is_artificial_name (ir_value name)
{
  return SSA_NAME_VAR (name) && DECL_ARTIFICIAL (SSA_NAME_VAR (name));
}

void *
ir_get_location_key (ir_stmt stmt)
{
  return gimple_has_location (stmt)
             ? reinterpret_cast<void *> (uintptr_t (gimple_location (stmt)))
             : nullptr;
}
