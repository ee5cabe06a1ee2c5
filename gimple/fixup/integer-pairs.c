/* Keeping a small vector in an integer register if a loop only moves it and
   branches on its lanes.

     v = PHI <v0, next>                    v = PHI <v0, next>
     next = MEM <vector(2) int> [p];  =>   next = MEM <uint64_t> [p];
     if (next[0] < v[0])                   if ((int) next < (int) v)
       MEM <vector(2) int> [p] = v;          MEM <uint64_t> [p] = v;

   Once scalar replacement has split a struct, GCC vectorizes the stores of its
   members, and with them their PHIs.  Each lane must then leave its vector
   register before the branch, which adds to each misprediction.  */

#include "fixup/integer-pairs.h"
#include "analysis/names.h"
#include "driver/driver.h"
#include "ir/edit/integer-pair.h"
#include "ir/query/branch.h"
#include "ir/query/cfg.h"

#include "ir/query/integer-pair.h"
#include "ir/query/loop.h"
#include "ir/query/operation.h"
#include "ir/query/value.h"

static bool
is_applicable (const struct function_context *context)
{
  return !context->properties.big_endian && ir_has_loops ();
}

/* Return a statement that compares NAME for order, or null.  */

static ir_stmt
find_comparison (ir_value name)
{
  ir_stmt uses[MAX_NAMES];
  unsigned count = ir_get_uses (name, uses, MAX_NAMES);
  for (unsigned i = 0; i < count && count <= MAX_NAMES; i++)
    if (ir_describe_operation (uses[i]).opcode == IR_OP_ORDER)
      return uses[i];
  return nullptr;
}

/* Add to WEB the names that PHIs connect with NAME.  Set *COMPARISON, if it is
   null, to one of a lane of NAME.  Return false if NAME needs a vector
   register.  */

static bool
add_neighbors (struct name_set *web, ir_value name, ir_stmt *comparison)
{
  ir_stmt definition = ir_get_definition (name), uses[MAX_NAMES];
  unsigned count = ir_get_uses (name, uses, MAX_NAMES);
  if (!definition || count > MAX_NAMES || ir_is_abnormal (name)
      || !(ir_is_phi (definition) || ir_moves_whole_vector (definition)))
    return false;
  for (int i = 0;
       ir_is_phi (definition) && i < ir_get_input_count (definition); i++)
    if (ir_get_name_index (ir_get_input (definition, i))
        && !add_name (web, ir_get_input (definition, i)))
      return false;
  for (unsigned i = 0; i < count; i++)
    if (ir_get_extracted_lane (uses[i]))
      *comparison = *comparison
                        ? *comparison
                        : find_comparison (ir_get_extracted_lane (uses[i]));
    else if (ir_is_phi (uses[i]) ? !add_name (web, ir_get_phi_name (uses[i]))
                                 : !ir_moves_whole_vector (uses[i]))
      return false;
  return true;
}

static void
find_webs (const struct function_context *, struct plan_list *plans)
{
  bool *is_visited = POOL_NEW (bool, ir_get_name_limit ());
  for (unsigned index = 1; index < ir_get_name_limit (); index++)
    {
      ir_value name = ir_get_name (index);
      if (!name || is_visited[index] || !ir_is_integer_pair_phi (name))
        continue;
      struct name_set *web = POOL_NEW (struct name_set, 1);
      add_name (web, name);
      bool is_movable = true;
      ir_stmt comparison = nullptr;
      for (int i = 0; i < web->count && is_movable; i++)
        {
          is_visited[ir_get_name_index (web->at[i])] = true;
          is_movable = add_neighbors (web, web->at[i], &comparison);
        }
      if (is_movable && comparison)
        APPEND (*plans, (struct transform_plan){
                            .data = web,
                            .stmt = comparison,
                            .remark = "vector kept in an integer register, as "
                                      "its lanes are only compared" });
    }
}

static void
retype_webs (ir_editor editor, const struct function_context *,
             const struct plan_list *plans)
{
  FOR_EACH_PLAN (const struct name_set, web, plans)
    for (int i = 0; i < web->count; i++)
      ir_retype_as_integer (editor, web->at[i]);
}

void
scalarize_integer_pairs (void)
{
  static const struct transform transform = { .id = TRANSFORM_COUNT,
                                              .is_applicable = is_applicable,
                                              .analyze = find_webs,
                                              .apply = retype_webs,
                                              .commit = COMMIT_NOTHING,
                                              .is_auxiliary = true };
  run_standalone_transform (&transform, nullptr);
}
