/* The options of one function under LTO.

   At the link, a function has the arguments of the link, of its own file, and
   of each file whose code is inlined into it.  Where they conflict, the one
   that transforms less applies, so that an argument that works around a
   miscompilation is never lost.  */

#include "driver/function-options.h"
#include "driver/driver.h"
#include "driver/options.h"
#include "ir/query/arguments.h"

/* Valid while IS_RESTRICTED, that is, while OPTIONS differs from it.  */
static struct sroagsa_options command_line_options;
static bool is_restricted;

static void
apply_stored_argument (const char *key, const char *value)
{
  if (!is_restricted)
    command_line_options = options;
  is_restricted = true;
  restrict_option (key, value);
}

void
select_function_options (ir_function function)
{
  if (is_restricted)
    options = command_line_options;
  is_restricted = false;
  if (function)
    ir_visit_stored_arguments (function, apply_stored_argument);
}

bool
do_arguments_allow_inlining (ir_function function)
{
  select_function_options (function);
  bool is_allowed = options.sroa && is_transform_enabled (TRANSFORM_INLINE);
  select_function_options (nullptr);
  return is_allowed;
}
