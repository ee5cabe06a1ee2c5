/* At -O2 GCC vectorizes a loop only if one vector iteration already pays and
   needs no alias test, as most loops are cold or short.  The version with
   selects runs only once a loop has proved to be hot, so it gets the model of
   -fvect-cost-model=cheap.

   GCC has a separate model for the loops that a pragma forces it to vectorize.
   So that one is replaced, in functions that have no such pragma.  */

#include "if-convert/adaptive/vector-cost.h"
#include "ir/edit/loop.h"
#include "ir/query/calls.h"
#include "ir/query/loop.h"

static ir_function relaxed_function;

bool
has_relaxed_vector_cost (void)
{
  return relaxed_function && relaxed_function == ir_get_current_node ();
}

bool
may_relax_vector_cost (void)
{
  return ir_has_very_cheap_default_model ()
         && (has_relaxed_vector_cost () || !ir_has_forced_vector_loops ());
}

void
relax_vector_cost (ir_editor editor, ir_block header)
{
  relaxed_function = ir_get_current_node ();
  ir_force_vectorization (editor, header);
}

void
begin_relaxed_vectorization (void)
{
  ir_override_forced_cost_model ();
}

void
end_relaxed_vectorization (void)
{
  ir_restore_forced_cost_model ();
  relaxed_function = nullptr;
}
