/* A small GCC plugin that uses sroagsa's Gated SSA.  For each variable that
   is chosen at a join, it tells which lines of the source decide its value. */

#define INCLUDE_SET
#include "gcc-plugin.h"

#include "backend.h"
#include "tree.h"
#include "gimple.h"
#include "tree-pass.h"
#include "context.h"
#include "diagnostic-core.h"

#include <sroagsa-gsa.h>

int plugin_is_GPL_compatible;

/* Arms have smaller ids than their node, so no recursion is needed.  */

static std::set<int>
find_deciding_lines (const gsa *analysis, const gsa_expr *root)
{
  std::set<int> lines;
  for (std::set<unsigned> pending{ root->id }; !pending.empty ();)
    {
      const gsa_expr *expr = analysis->exprs[*pending.rbegin ()];
      pending.erase (expr->id);
      if (expr->otherwise)
        pending.insert (expr->otherwise->id);
      for (unsigned i = 0; i < expr->arm_count; i++)
        {
          pending.insert (expr->arms[i].expr->id);
          if (gimple *test = expr->arms[i].guard->test)
            lines.insert (gimple_lineno (test));
        }
    }
  return lines;
}

class deciders_pass : public gimple_opt_pass
{
public:
  deciders_pass ()
      : gimple_opt_pass ({ GIMPLE_PASS, "deciders", OPTGROUP_NONE, TV_NONE,
                           PROP_ssa, 0, 0, 0, 0 },
                         g)
  {
  }

  unsigned
  execute (function *fun) override
  {
    const gsa_api *api = gsa_find_api ();
    if (!api)
      fatal_error (UNKNOWN_LOCATION, "load %<sroagsa.so%> as well");

    const gsa *analysis = api->build (true);
    for (unsigned i = 0; i < analysis->gate_count; i++)
      {
        const gsa_gate *gate = analysis->gates[i];
        tree name = SSA_NAME_IDENTIFIER (gate->value);
        if (gate->kind != GSA_GAMMA || gate->is_virtual || !name)
          continue;
        printf ("%s: %s is decided on lines", function_name (fun),
                IDENTIFIER_POINTER (name));
        for (int line : find_deciding_lines (analysis, gate->root))
          printf (" %d", line);
        printf ("\n");
      }
    api->release (analysis);
    return 0;
  }
};

int
plugin_init (plugin_name_args *, plugin_gcc_version *)
{
  register_pass (new deciders_pass, PASS_POS_INSERT_AFTER, "ssa", 1);
  return 0;
}
