/* Limiting code growth, as GCC's inliner does: by a constant for a small unit,
   and in proportion for a large one.  */

#include "cost/growth.h"
#include "ir/query/calls.h"
#include "ir/query/value.h"

/* A function has about as many SSA names as it will have instructions.  */
constexpr double COPY_ALLOWANCE_PER_NAME = 0.008;

static double copy_allowance; /* Negative once the base is in use.  */

int64_t
compute_inlining_limit (int64_t base, int64_t percent)
{
  int64_t unit_size = 0;
  for (ir_function f = nullptr; (f = ir_get_next_function (f));)
    unit_size += ir_describe_ipa_function (f).instructions;
  return base + unit_size * percent / 100;
}

void
add_copy_allowance (void)
{
  copy_allowance += COPY_ALLOWANCE_PER_NAME * ir_get_name_limit ();
}

bool
reserve_copy_growth (size_t growth, long base)
{
  if ((double)growth > (double)base + copy_allowance)
    return false;
  copy_allowance -= (double)growth;
  return true;
}
