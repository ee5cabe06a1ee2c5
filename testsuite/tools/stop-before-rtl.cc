/* A plugin that ends the compilation, with its time report, when the function
   "kernel" leaves GIMPLE.  On huge functions GCC's RTL passes take minutes. */

#include "gcc-plugin.h"

#include "function.h"
#include "timevar.h"
#include "tree-pass.h"

int plugin_is_GPL_compatible;

static void
exit_before_rtl_pass (void *pass, void *)
{
  if (static_cast<opt_pass *> (pass)->type != RTL_PASS
      || strcmp (current_function_name (), "kernel") != 0)
    return;
  timevar_stop (TV_PHASE_OPT_GEN);
  timevar_stop (TV_TOTAL);
  g_timer->print (stderr);
  _exit (0);
}

int
plugin_init (plugin_name_args *plugin, plugin_gcc_version *)
{
  register_callback (plugin->base_name, PLUGIN_PASS_EXECUTION,
                     exit_before_rtl_pass, NULL);
  return 0;
}
