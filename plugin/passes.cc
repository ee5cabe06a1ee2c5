/* Registering gimple/pipeline.c with GCC's pass manager.  */

#include "passes.h"

#include "cgraph.h"
#include "context.h"

#include "plugin.h"
#include "timevar.h"

#include "attributes.h"
#include "driver/function-options.h"
#include "gsa-export/report.h"
#include "pipeline.h"

namespace
{

template <typename base_pass> class plugin_pass : public base_pass
{
public:
  template <typename... argument_types>
  plugin_pass (const pass_descriptor &descriptor, const pass_data &data,
               argument_types... arguments)
      : base_pass (data, g, arguments...), m_descriptor (descriptor)
  {
  }

  opt_pass *
  clone () override
  {
    return new plugin_pass (*this);
  }

  bool
  gate (function *fun) override
  {
    bool is_per_function = fun && !m_descriptor.ignores_exemption;
    select_function_options (is_per_function ? cgraph_node::get (fun->decl)
                                             : nullptr);
    return !(is_per_function && is_exempt (fun->decl))
           && m_descriptor.is_enabled ();
  }

  unsigned
  execute (function *) override
  {
    if (g_timer)
      g_timer->push_client_item (m_descriptor.name);
    m_descriptor.execute ();
    if (g_timer)
      g_timer->pop_client_item ();
    return m_descriptor.is_ipa ? TODO_remove_functions : 0;
  }

private:
  const pass_descriptor &m_descriptor;
};

} // namespace

/* The instance number of the pass that is being registered; -1 for none.  */
static int instance_number = -1;

/* GCC numbers only clones, and names the dump right after this callback.  */

static void
set_instance_number (void *pass, void *)
{
  static_cast<opt_pass *> (pass)->static_pass_number = instance_number;
}

static void
register_descriptor (const pass_descriptor &descriptor)
{
  if (descriptor.is_registered && !descriptor.is_registered ())
    return;
  int count = 0;
  for (const pass_descriptor *other = pipeline; other->name; other++)
    if (strcmp (other->name, descriptor.name) == 0
        && (!other->is_registered || other->is_registered ()))
      {
        count++;
        if (other == &descriptor)
          instance_number = count;
      }
  if (count == 1)
    instance_number = -1;

  opt_pass *pass;
  /* An IPA pass streams nothing, so objects link without the plugin too.  */
  if (descriptor.is_ipa)
    pass = new plugin_pass<ipa_opt_pass_d> (
        descriptor,
        { IPA_PASS, descriptor.name, OPTGROUP_OTHER, TV_NONE, 0, 0, 0, 0, 0 },
        nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, 0, nullptr,
        nullptr);
  else if (descriptor.is_simple_ipa)
    pass = new plugin_pass<simple_ipa_opt_pass> (
        descriptor, { SIMPLE_IPA_PASS, descriptor.name, OPTGROUP_OTHER,
                      TV_NONE, 0, 0, 0, 0, 0 });
  else
    pass = new plugin_pass<gimple_opt_pass> (
        descriptor, { GIMPLE_PASS, descriptor.name, OPTGROUP_OTHER, TV_NONE,
                      PROP_cfg | PROP_ssa, 0, 0, 0, 0 });
  register_pass (pass,
                 descriptor.side == PASS_BEFORE ? PASS_POS_INSERT_BEFORE
                                                : PASS_POS_INSERT_AFTER,
                 descriptor.reference, descriptor.is_at_each_instance ? 0 : 1);
}

static void
open_exports (void *, void *)
{
  if (const char *name
      = flag_wpa ? nullptr : gsa_open_exports (dump_base_name))
    error ("sroagsa: cannot open %qs: %m", name);
}

static void
close_exports (void *, void *)
{
  while (const char *name = gsa_close_exports ())
    error_at (UNKNOWN_LOCATION, "sroagsa: cannot write %qs: %m", name);
}

void
register_pipeline (const char *plugin_name)
{
  register_callback (plugin_name, PLUGIN_NEW_PASS, set_instance_number,
                     nullptr);
  /* GCC inserts each pass right beside its reference, so those that follow
     their reference are registered last to first.  */
  const pass_descriptor *descriptor = pipeline;
  for (; descriptor->name; descriptor++)
    if (descriptor->side == PASS_BEFORE)
      register_descriptor (*descriptor);
  while (descriptor-- > pipeline)
    if (descriptor->side == PASS_AFTER)
      register_descriptor (*descriptor);
  unregister_callback (plugin_name, PLUGIN_NEW_PASS);

  register_callback (plugin_name, PLUGIN_START_UNIT, open_exports, nullptr);
  register_callback (plugin_name, PLUGIN_FINISH, close_exports, nullptr);
}
