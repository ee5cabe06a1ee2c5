/* To GCC, a resx that leaves the function reads no memory.  So it may delete a
   store that precedes a branch to that resx, or sink it into the other arm.
   Cleanups seldom have such a branch until a call in them is guarded or
   removed.  For the duration of those passes, the resx gets a read.

     count = n;                      count = n;
     if (p != &buffer)               if (p != &buffer)
       free (p);             =>        free (p);
     resx;                           .UNIQUE (UNSPEC);
                                     resx;

   So does each call that may throw.  If GCC knows what it reads, as for
   operator new, it would delete or merge the stores around it.  Both apply to
   every function, as a call may disappear, or stop reading memory, because its
   callee was transformed.  */

#include "emit/unwinding.h"
#include "emit/link-safety.h"
#include "ir/edit/body.h"
#include "ir/edit/unwinding.h"
#include "ir/query/alias.h"
#include "ir/query/allocation.h"
#include "ir/query/calls.h"
#include "ir/query/cfg.h"
#include "support/pool.h"

/* Whether the current function has reads to remove.  */
static bool has_reads;

/* Return true if a cleanup that ends in EXIT may store to memory that the
   caller can read.  The blocks that it visits get EXIT in EXIT_OF_BLOCK.  */

static bool
has_visible_store (ir_block exit, ir_block *exit_of_block)
{
  LIST (ir_block) blocks = {};
  APPEND (blocks, exit);
  for (size_t i = 0; i < blocks.count; i++)
    {
      for (ir_stmt stmt = ir_get_first_stmt (blocks.at[i]); stmt;
           stmt = ir_get_next_stmt (stmt))
        if (ir_may_store_globally (stmt))
          return true;
      for (unsigned j = 0; j < ir_get_pred_count (blocks.at[i]); j++)
        {
          struct ir_edge_info edge
              = ir_describe_edge (ir_get_pred (blocks.at[i], j));
          ir_block *mark = &exit_of_block[ir_get_block_index (edge.source)];
          /* The stores before a call are not part of the cleanup.  */
          if (*mark == exit
              || (edge.is_eh && ir_is_call (ir_get_last_stmt (edge.source))))
            continue;
          *mark = exit;
          APPEND (blocks, edge.source);
        }
    }
  return false;
}

static bool
needs_read (void *data, ir_stmt exit)
{
  ir_block **exit_of_block = data;
  if (!*exit_of_block)
    *exit_of_block = POOL_NEW (ir_block, ir_get_block_limit ());
  bool is_needed = ir_is_call (exit)
                   || has_visible_store (ir_get_block (exit), *exit_of_block);
  has_reads |= is_needed;
  return is_needed;
}

/* Allocate from the pool, and leave its release to the caller.  */

static void
add_reads (void)
{
  ir_block *exit_of_block = nullptr;
  ir_add_unwinding_reads (needs_read, &exit_of_block);
}

void
add_unwinding_reads (void)
{
  add_reads ();
  pool_release ();
}

void
remove_unwinding_reads (void)
{
  if (has_reads)
    ir_remove_unwinding_reads ();
  has_reads = false;
}

void
run_scalar_cleanups (ir_editor editor)
{
  ir_propagate_values (editor);
  add_reads ();
  ir_run_dse (editor);
  remove_unwinding_reads ();
  begin_dead_code_elimination ();
  ir_run_dce (editor);
  end_dead_code_elimination ();
}
