/* A plugin that asks the public interface about a function with one branch,
   while the function has a block that nothing reaches.  */

#include "gcc-plugin.h"

#include "backend.h"
#include "tree.h"
#include "cfghooks.h"
#include "tree-pass.h"
#include "cfgloop.h"
#include "context.h"

#include <sroagsa-gsa.h>

int plugin_is_GPL_compatible;

static void
describe_block (const gsa_api *api, const gsa *gates, const char *name,
                basic_block block)
{
  printf ("%s: tracked %d, index %d, reaches the exit %d, depends on", name,
          api->is_tracked (gates, block),
          api->topological_index (gates, block),
          api->reaches (gates, block, EXIT_BLOCK_PTR_FOR_FN (cfun)));
  gsa_block_list list = api->depends_on (gates, block);
  for (unsigned i = 0; i < list.count; i++)
    printf (" %d", api->topological_index (gates, list.blocks[i]));
  printf ("\n");
}

static void
print_condition (const char *name, const gsa_expr *condition)
{
  printf ("%s:", name);
  if (!condition)
    printf (" none");
  else if (condition->kind == GSA_REACHED)
    printf (" always");
  for (unsigned i = 0; condition && i < condition->arm_count; i++)
    if (condition->arms[i].expr->kind == GSA_REACHED)
      printf (condition->arms[i].guard->kind == GSA_BRANCH_TRUE ? " if true"
                                                                : " if false");
  printf ("\n");
}

class queries_pass : public gimple_opt_pass
{
public:
  queries_pass ()
      : gimple_opt_pass ({ GIMPLE_PASS, "queries", OPTGROUP_NONE, TV_NONE,
                           PROP_ssa, 0, 0, 0, 0 },
                         g)
  {
  }

  unsigned
  execute (function *fun) override
  {
    free_dominance_info (CDI_DOMINATORS);
    basic_block branch = single_succ (ENTRY_BLOCK_PTR_FOR_FN (fun));
    basic_block arm = EDGE_SUCC (branch, 0)->dest;
    basic_block orphan = create_empty_bb (arm);
    add_bb_to_loop (orphan, arm->loop_father);
    make_edge (orphan, arm, EDGE_FALLTHRU);

    const gsa_api *api = gsa_find_api ();
    const gsa *gates = api->build (true);
    describe_block (api, gates, "branch", branch);
    describe_block (api, gates, "arm", arm);
    describe_block (api, gates, "orphan", orphan);
    printf ("guard %d, only way %d, same gate %d, dominators left %d\n",
            api->guard_of (gates, EDGE_SUCC (branch, 0))->kind,
            !api->guard_of (gates, single_succ_edge (arm)),
            api->gate_of (gates, gates->gates[0]->phi) == gates->gates[0],
            dom_info_available_p (CDI_DOMINATORS));
    basic_block entry = ENTRY_BLOCK_PTR_FOR_FN (fun), join = single_succ (arm);
    print_condition ("entry to arm",
                     api->get_block_condition (gates, entry, arm));
    print_condition ("entry to join",
                     api->get_block_condition (gates, entry, join));
    print_condition ("arm to join",
                     api->get_block_condition (gates, arm, join));
    print_condition ("entry to orphan",
                     api->get_block_condition (gates, entry, orphan));
    print_condition (
        "branch to its second edge",
        api->get_edge_condition (gates, branch, EDGE_SUCC (branch, 1)));
    print_condition (
        "arm to its edge",
        api->get_edge_condition (gates, arm, single_succ_edge (arm)));
    api->print (gates, stdout);
    api->release (gates);
    delete_basic_block (orphan);
    return 0;
  }
};

static void
query_without_function (void *, void *)
{
  printf ("no function: %d\n", !gsa_find_api ()->build (true));
}

int
plugin_init (plugin_name_args *plugin, plugin_gcc_version *)
{
  register_callback (plugin->base_name, PLUGIN_START_UNIT,
                     query_without_function, NULL);
  register_pass (new queries_pass, PASS_POS_INSERT_AFTER, "ssa", 1);
  return 0;
}
