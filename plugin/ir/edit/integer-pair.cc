/* Implements ir/edit/integer-pair.h.  */

#include "ir/edit/editor-state.h"

#include "tree-ssa.h"

#include "ir/edit/integer-pair.h"

/* The alias type of such a reference is that of its offset.  */

static void
retype_reference (tree *reference, tree type)
{
  tree old_type = TREE_TYPE (*reference);
  *reference = copy_node (*reference);
  TREE_TYPE (*reference) = build_qualified_type (
      build_aligned_type (type, TYPE_ALIGN (old_type)), TYPE_QUALS (old_type));
}

static void
retype_definition (gimple *definition, tree type)
{
  if (gphi *phi = dyn_cast<gphi *> (definition))
    {
      for (unsigned i = 0; i < gimple_phi_num_args (phi); i++)
        if (tree argument = gimple_phi_arg_def (phi, i);
            TREE_CODE (argument) != SSA_NAME)
          SET_PHI_ARG_DEF (phi, i,
                           fold_unary (VIEW_CONVERT_EXPR, type, argument));
    }
  else if (gimple_assign_load_p (definition))
    retype_reference (gimple_assign_rhs1_ptr (definition), type);
  else
    {
      tree lanes = gimple_assign_rhs1 (definition),
           vector = make_ssa_name (TREE_TYPE (lanes));
      gimple_stmt_iterator at = gsi_for_stmt (definition);
      gsi_insert_before (&at, gimple_build_assign (vector, lanes),
                         GSI_SAME_STMT);
      gimple_assign_set_rhs_from_tree (
          &at, build1 (VIEW_CONVERT_EXPR, type, vector));
      definition = gsi_stmt (at);
    }
  update_stmt (definition);
}

void
ir_retype_as_integer (ir_editor, ir_value name)
{
  tree type = build_nonstandard_integer_type (BITS_PER_WORD, true);
  reset_debug_uses (SSA_NAME_DEF_STMT (name));
  SET_SSA_NAME_VAR_OR_IDENTIFIER (name, NULL_TREE);
  TREE_TYPE (name) = type;
  retype_definition (SSA_NAME_DEF_STMT (name), type);
  imm_use_iterator iterator;
  gimple *use;
  FOR_EACH_IMM_USE_STMT (use, iterator, name)
    if (gimple_store_p (use))
      {
        retype_reference (gimple_assign_lhs_ptr (use), type);
        update_stmt (use);
      }
}
