/* Injected faults in the construction of gates.  The linker's --wrap puts them
   between two modules; $BROKEN_INVARIANT names the active one.  */

#include "gsa/expr.h"
#include "ir/query/branch.h"

#define WRAP(type, name, ...)                                                 \
  type __real_##name (__VA_ARGS__);                                           \
  type __wrap_##name (__VA_ARGS__)

static bool
is_broken (const char *invariant)
{
  return strcmp (getenv ("BROKEN_INVARIANT"), invariant) == 0;
}

WRAP (const struct gsa_expr *, get_decision_expr, struct expr_pool *pool,
      struct gsa_expr node)
{
  struct gsa_arm arms[2];
  if (node.kind == GSA_SELECT && is_broken ("arms"))
    {
      arms[0] = (struct gsa_arm){ node.arms[0].guard, node.arms[1].expr };
      arms[1] = (struct gsa_arm){ node.arms[1].guard, node.arms[0].expr };
      node.arms = arms;
    }
  return __real_get_decision_expr (pool, node);
}

WRAP (enum ir_edge_condition, ir_get_edge_condition, ir_edge edge)
{
  return is_broken ("guards") ? IR_IF_TRUE
                              : __real_ir_get_edge_condition (edge);
}
