/* A version of a loop in which the update of a running maximum is rare.

   GCC makes a conditional move of that update.  If the condition loads the
   maximum, each iteration waits for the load.  A branch is faster, but only in
   a long loop.

     for (; i < n; i++)              if (n - i < 40)
       if (a[i] > a[best])     =>      the loop as it was;
         best = i;                   else
                                       the loop, with a rare update;  */

#include "if-convert/rare-update.h"
#include "ir/edit/path.h"

void
mark_rare_update (ir_editor editor, const struct versioned_loop *loop)
{
  ir_set_branch_probability (
      editor, ((const struct rare_update_loop *)loop)->rare_edge,
      RARE_PROBABILITY);
}
