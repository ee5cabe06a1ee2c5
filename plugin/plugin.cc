/* The entry point: version check, arguments and passes.  */

#include "attributes.h"

#include "langhooks.h"
#include "opts.h"
#include "plugin-version.h"

#include "arguments.h"
#include "passes.h"
#include "driver/options.h"

#pragma GCC visibility push(default)
int plugin_is_GPL_compatible;
#pragma GCC visibility pop

/* Not all that plugin_default_version_check compares: relocated installations
   of one compiler differ in their other configure arguments.  */
static char *
describe_compiler (const plugin_gcc_version *version)
{
  const char *option = strstr (version->configuration_arguments, "--target=");
  const char *target = option ? option + strlen ("--target=") : "native";
  return xasprintf ("GCC %s (%s, %.*s)", version->basever, version->datestamp,
                    (int)strcspn (target, " "), target);
}

/* Define __SROAGSA__ as a -D option would.  That needs no symbol of a front
   end, and covers -E, precompiled headers and Fortran's preprocessor.  The
   front ends reserve one entry per option, and -fplugin leaves its unused.  */
static void
define_version_macro (void)
{
  if (!(cl_options[OPT_D].flags & lang_hooks.option_lang_mask ()))
    return;
  cl_option_handlers handlers;
  set_default_handlers (&handlers, nullptr);
  long number = 0;
  char *rest = const_cast<char *> (VERSION);
  for (int part = 0; part < 3; part++)
    number = number * 100 + strtol (rest + (*rest == '.'), &rest, 10);
  static const char *definition = xasprintf ("__SROAGSA__=%ld", number);
  lang_hooks.handle_option (OPT_D, definition, 1, 0, UNKNOWN_LOCATION,
                            &handlers);
}

__attribute__ ((visibility ("default"))) int
plugin_init (plugin_name_args *plugin, plugin_gcc_version *version)
{
  static const char *built_for = describe_compiler (&gcc_version);
  static const char *loaded_by = describe_compiler (version);
  if (strcmp (built_for, loaded_by) != 0)
    {
      error ("sroagsa was built for %s, but this is %s; rebuild it with "
             "%<./configure --with-gcc=PROGRAM%>",
             built_for, loaded_by);
      return 1;
    }

  static plugin_info info = { VERSION, get_options_help () };
  register_callback (plugin->base_name, PLUGIN_INFO, nullptr, &info);

  for (int i = 0; i < plugin->argc; i++)
    if (const char *message
        = parse_option (plugin->argv[i].key, plugin->argv[i].value))
      error ("sroagsa: %s", message);

  define_version_macro ();
  register_attributes (plugin->base_name);
  register_argument_storage (plugin->base_name);
  register_pipeline (plugin->base_name);
  return 0;
}
