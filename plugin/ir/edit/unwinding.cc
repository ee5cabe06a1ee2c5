/* The points at which an exception leaves the current function.  */

#include "ir/edit/editor-state.h"

#include "internal-fn.h"
#include "tree-into-ssa.h"
#include "tree-ssa-loop-manip.h"

#include "ir/edit/unwinding.h"

static bool
is_throwing_call (gimple *stmt)
{
  /* A call that returns twice must stay first in its block.  */
  return is_gimple_call (stmt) && !gimple_call_internal_p (stmt)
         && stmt_could_throw_p (cfun, stmt)
         && !(gimple_call_flags (stmt) & ECF_RETURNS_TWICE);
}

/* Insert READ, which has a virtual definition, before POSITION.  */

static void
insert_read (gimple_stmt_iterator *position, gimple *read)
{
  gimple *exit = gsi_stmt (*position);
  if (gimple_vdef (exit))
    {
      gimple_set_vuse (read, gimple_vuse (exit));
      gimple_set_vdef (read, make_ssa_name (gimple_vop (cfun), read));
      SET_USE (gimple_vuse_op (exit), gimple_vdef (read));
    }
  else
    mark_virtual_operands_for_renaming (cfun);
  gsi_insert_before (position, read, GSI_SAME_STMT);
}

/* Call BUILD_READ for each statement.  Insert its result, unless null.  */

static void
insert_reads (auto build_read)
{
  if (!flag_exceptions)
    return;
  basic_block block;
  FOR_EACH_BB_FN (block, cfun)
    for (auto at = gsi_last_bb (block); !gsi_end_p (at); gsi_prev (&at))
      if (gimple *read = build_read (gsi_stmt (at)))
        insert_read (&at, read);
  if (!need_ssa_update_p (cfun))
    return;
  update_ssa (TODO_update_ssa_only_virtuals);
  if (loops_state_satisfies_p (LOOP_CLOSED_SSA))
    rewrite_into_loop_closed_ssa (nullptr, 0);
}

void
ir_add_unwinding_reads (bool (*visit) (void *, ir_stmt), void *data)
{
  insert_reads (
      [&] (gimple *stmt) -> gimple *
        {
          if (!(is_a<gresx *> (stmt)
                    ? EDGE_COUNT (gimple_bb (stmt)->succs) == 0
                    : is_throwing_call (stmt))
              || !visit (data, stmt))
            return nullptr;
          gcall *read = gimple_build_call_internal (
              IFN_UNIQUE, 1,
              build_int_cst (integer_type_node, IFN_UNIQUE_UNSPEC));
          pt_solution *memory = gimple_call_use_set (read);
          *memory = {};
          memory->nonlocal = memory->escaped = true;
          return read;
        });
}

void
ir_add_const_call_barriers (void)
{
  insert_reads (
      [] (gimple *stmt) -> gimple *
        {
          if (gimple_vuse (stmt) || !is_throwing_call (stmt))
            return nullptr;
          vec<tree, va_gc> *clobbers = nullptr;
          vec_safe_push (clobbers, build_tree_list (
                                       NULL_TREE, build_string (7, "memory")));
          gasm *barrier
              = gimple_build_asm_vec ("", nullptr, nullptr, clobbers, nullptr);
          gimple_asm_set_volatile (barrier, true);
          return barrier;
        });
}

void
ir_remove_unwinding_reads (void)
{
  remove_stmts_if (
      [] (gimple *stmt)
        {
          return gimple_call_internal_p (stmt, IFN_UNIQUE)
                 && tree_to_shwi (gimple_call_arg (stmt, 0))
                        == IFN_UNIQUE_UNSPEC;
        });
}
