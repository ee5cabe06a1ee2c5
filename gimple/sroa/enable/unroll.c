/* Unrolling the short counted loops that keep a local array in memory.

     for (k = 0; k < 3; k++)           r[0] = a[0] + b[0];
       r[k] = a[k] + b[k];             r[1] = a[1] + b[1];
                                       r[2] = a[2] + b[2];

   This file selects the loops and GCC's unroller transforms them.  A loop
   whose trip count depends on an outer counter is selected in a later
   iteration.  Loops over whole vectors are deferred until after
   vectorization.  */

#include "sroa/enable/unroll.h"
#include "analysis/names.h"
#include "ir/edit/loop.h"
#include "ir/query/cfg.h"
#include "ir/query/loop.h"
#include "ir/query/operation.h"
#include "legality/unrolling.h"
#include "sroa/enable/constants.h"
#include "sroa/enable/variable-plan.h"
#include "sroa/slice/pointers.h"

constexpr int MAX_TRIP_COUNT = 16;
constexpr int MAX_LOOPS = 24; /* For one variable.  */
constexpr int MAX_ELEMENTS = 32;
constexpr int MAX_VARIABLE_GROWTH = 400; /* In instructions.  */
constexpr int MAX_LANE_GROWTH = 48;
constexpr int MAX_FUNCTION_GROWTH = 1600;
constexpr int LOOP_OVERHEAD = 2; /* The test and the branch.  */
constexpr int VECTOR_BITS = 128;

typedef LIST (ir_loop) loop_set;

struct candidate
{
  struct variable *variable;
  loop_set loops;
  LIST (ir_value) indices; /* The names that will be constants.  */
};

static bool
has_loop (const loop_set *set, ir_loop loop)
{
  for (size_t i = 0; i < set->count; i++)
    if (set->at[i] == loop)
      return true;
  return false;
}

/* Return true if the pointer NAME has only known targets at constant
   offsets.  */

static bool
has_fixed_targets (struct scan *scan, ir_value name)
{
  struct targets targets;
  find_targets_of_pointer (scan, name, &targets);
  for (int i = 0; i < targets.count; i++)
    if (!is_exact (&targets.at[i].offset))
      return false;
  return targets.count > 0 && !targets.has_unknown_target;
}

/* Return true if STMT is a PHI that joins different values, outside a loop
   header.  */

static bool
is_conditional_merge (ir_stmt stmt)
{
  if (!ir_is_phi (stmt)
      || ir_describe_block (ir_get_block (stmt)).is_loop_header)
    return false;
  for (int i = 1; i < ir_get_input_count (stmt); i++)
    if (ir_get_input (stmt, i) != ir_get_input (stmt, 0))
      return true;
  return false;
}

/* Return true if NAME points into one array with so few elements that, once
   the loops are unrolled, it is a merge of their addresses, as the result of
   std::min_element is.  */

static bool
merges_few_elements (struct scan *scan, ir_value name)
{
  struct targets targets;
  find_targets_of_pointer (scan, name, &targets);
  if (targets.count != 1 || targets.has_unknown_target)
    return false;
  const struct variable *variable = targets.at[0].variable;
  FOR_EACH (const struct slice, slice, variable->slices)
    if (slice->memory_use == USE_INDEX
        && (slice->use->info.kind != IR_LOAD
            || slice->end - slice->begin
                   > MAX_TARGETS * slice->use->info.from.size))
      return false;
  return true;
}

/* Add to SET the loops whose counters determine NAMES.  Return false if NAMES
   depend on anything else, except a merge of constant addresses.  */

static bool
find_counters (struct scan *scan, struct name_set *names, loop_set *set)
{
  for (int i = 0; i < names->count; i++)
    {
      if (has_fixed_targets (scan, names->at[i]))
        continue;
      ir_stmt def = ir_get_definition (names->at[i]);
      int inputs = def ? ir_get_input_count (def) : -1;
      if (inputs < 0 || !add_inputs (names, def))
        return false;
      if (is_conditional_merge (def)
          && !merges_few_elements (scan, names->at[i]))
        return false;
      struct ir_block_info block = ir_describe_block (ir_get_block (def));
      if (!ir_is_phi (def) || !block.is_loop_header)
        continue;
      if (inputs != 2 || set->count == MAX_LOOPS)
        return false;
      if (!has_loop (set, block.loop))
        APPEND (*set, block.loop);
    }
  return true;
}

static void
add_index (struct candidate *candidate, ir_value name)
{
  for (size_t i = 0; i < candidate->indices.count; i++)
    if (candidate->indices.at[i] == name)
      return;
  if (candidate->indices.count < MAX_VARIABLE_GROWTH)
    APPEND (candidate->indices, name);
}

/* Return true if only loop counters index CANDIDATE's variable, and fill in
   its loops and indices.  */

static bool
is_unroll_candidate (struct scan *scan, struct candidate *candidate)
{
  const struct variable *variable = candidate->variable;
  if (!(variable->memory_uses & USE_INDEX)
      || !has_only_memory_uses (variable, USE_INDEX | USE_POINTER_MERGE))
    return false;
  FOR_EACH (const struct slice, slice, variable->slices)
    {
      if (slice->memory_use != USE_INDEX)
        continue;
      if (!is_plain_access (slice->use))
        return false;
      const struct ir_ref *ref = get_slice_ref (slice);
      struct name_set names;
      names.count = ir_get_address_inputs (ref, names.at, MAX_NAMES);
      if (ref->size <= 0
          || slice->end - slice->begin > MAX_ELEMENTS * ref->size
          || names.count <= 0
          || !find_counters (scan, &names, &candidate->loops))
        return false;
      for (int i = 0; i < names.count; i++)
        add_index (candidate, names.at[i]);
    }
  return candidate->loops.count > 0;
}

bool
is_indexed_by_loop_counters (struct scan *scan, struct variable *variable)
{
  return is_unroll_candidate (scan,
                              &(struct candidate){ .variable = variable });
}

/* Return true if LOOP can be unrolled and has a constant trip count once SET
   is unrolled.  Add the loops that this requires to SET.  */

static bool
has_constant_trip_count (struct scan *scan, const struct ir_counted_loop *loop,
                         loop_set *set)
{
  if (loop->max_trip_count < 0 || loop->max_trip_count > MAX_TRIP_COUNT
      || loop->has_pragma || loop->has_calls || loop->is_cold)
    return false;
  struct name_set names = {};
  return loop->is_constant
         || (loop->outer && loop->single_exit_condition
             && add_inputs (&names, loop->single_exit_condition)
             && find_counters (scan, &names, set)
             && has_loop (set, loop->outer));
}

/* Return the opcode that defines NAME, or IR_OP_NONE if not directly in
   LOOP.  */

static enum ir_opcode
get_opcode_in_loop (ir_value name, ir_loop loop)
{
  ir_stmt def = ir_get_definition (name);
  return def && ir_describe_block (ir_get_block (def)).loop == loop
             ? ir_describe_operation (def).opcode
             : IR_OP_NONE;
}

/* Return how many instructions of LOOP unrolling removes: the loop control,
   and the accesses and address arithmetic of CANDIDATE.  */

static int64_t
count_eliminated_instructions (const struct candidate *candidate, ir_loop loop)
{
  int64_t size = LOOP_OVERHEAD;
  FOR_EACH (const struct slice, slice, candidate->variable->slices)
    size += slice->memory_use == USE_INDEX
            && ir_describe_block (slice->use->block).loop == loop;
  for (size_t i = 0; i < candidate->indices.count; i++)
    size += get_opcode_in_loop (candidate->indices.at[i], loop) > IR_OP_MOVE;
  return size;
}

/* Return true if SLICE certainly leaves its array in the first or the last
   iteration.  GCC warns of that only if it unrolls the loop itself.  */

static bool
overruns_array (const struct slice *slice)
{
  const struct ir_offset *offset = &slice->offset;
  ir_loop loop = ir_describe_block (slice->use->block).loop;
  int64_t initial, step;
  if (!loop || !offset->index
      || !ir_get_constant_induction (offset->index, slice->use->block,
                                     &initial, &step))
    return false;
  struct ir_counted_loop counted = ir_count_loop (loop);
  double first
      = (double)offset->base + (double)offset->scale * (double)initial;
  double last = first
                + (double)offset->scale * (double)step
                      * (double)(counted.max_trip_count - 1);
  return counted.is_constant && counted.single_exit_condition
         && (first < 0 || last < 0 || first >= (double)slice->end
             || last >= (double)slice->end);
}

/* Return the instruction count of CANDIDATE's loops after unrolling, or -1 if
   one cannot be unrolled.  */

static int64_t
estimate_unrolled_size (struct scan *scan, struct candidate *candidate)
{
  loop_set *set = &candidate->loops;
  struct ir_counted_loop loops[MAX_LOOPS];
  for (size_t i = 0; i < set->count; i++)
    {
      loops[i] = ir_count_loop (set->at[i]);
      if (!has_constant_trip_count (scan, &loops[i], set))
        return -1;
    }
  FOR_EACH (const struct slice, slice, candidate->variable->slices)
    if (slice->memory_use == USE_INDEX && overruns_array (slice))
      return -1;
  int64_t total = 0;
  for (size_t i = 0; i < set->count; i++)
    {
      struct ir_counted_loop loop = loops[i];
      int64_t eliminated
          = count_eliminated_instructions (candidate, set->at[i]);
      int64_t size = loop.size > eliminated ? loop.size - eliminated : 1;
      size *= loop.is_constant ? loop.max_trip_count
                               : (loop.max_trip_count + 1) / 2;
      while (loop.outer && has_loop (set, loop.outer)
             && size <= MAX_VARIABLE_GROWTH)
        {
          loop = ir_count_loop (loop.outer);
          size *= loop.max_trip_count;
        }
      total += size;
    }
  return total;
}

/* Return true if LOOP accesses CANDIDATE out of order, as with a[i % 4] or
   a[best].  */

static bool
has_permuted_index (const struct candidate *candidate, ir_loop loop)
{
  for (size_t i = 0; i < candidate->indices.count; i++)
    {
      enum ir_opcode opcode
          = get_opcode_in_loop (candidate->indices.at[i], loop);
      if ((opcode > IR_OP_MULTIPLY && opcode <= IR_OP_DIVIDE)
          || (opcode == IR_OP_PHI
              && is_conditional_merge (
                  ir_get_definition (candidate->indices.at[i]))))
        return true;
    }
  return false;
}

/* Return true if the loop of SLICE accesses a multiple of VECTOR_BITS in
   order, or that and one more word, as for a bit set.  */

static bool
accesses_whole_vectors (const struct candidate *candidate,
                        const struct slice *slice)
{
  ir_loop loop = ir_describe_block (slice->use->block).loop;
  if (!loop || !slice->type || has_permuted_index (candidate, loop))
    return false;
  struct ir_type_info element = ir_describe_type (slice->type);
  struct ir_counted_loop counted = ir_count_loop (loop);
  int64_t bits = counted.max_trip_count * element.bits;
  bool has_words = element.kind < IR_FLOAT && 2 * element.bits == VECTOR_BITS;
  return element.kind <= IR_FLOAT && counted.is_constant
         && (bits % VECTOR_BITS == 0 || (has_words && bits > VECTOR_BITS));
}

/* Return true if most accesses to CANDIDATE are likely to be vectorized.  */

static bool
is_likely_vectorized (const struct candidate *candidate)
{
  double balance = 0;
  FOR_EACH (const struct slice, slice, candidate->variable->slices)
    if (slice->memory_use == USE_INDEX)
      balance += accesses_whole_vectors (candidate, slice)
                     ? slice->use->weight
                     : -2 * slice->use->weight;
  return balance > 0;
}

/* Return the instructions that unrolling may add for VARIABLE.  One that only
   converts between vectors and lanes gains little: each access becomes an
   extraction or insertion.  */

static int64_t
get_growth_limit (const struct variable *variable)
{
  bool reads[2] = { false }, writes[2] = { false }; /* Lanes, vectors.  */
  FOR_EACH (const struct slice, slice, variable->slices)
    if (slice->type && slice->kind != SLICE_BLOCK)
      {
        enum ir_type_class kind = ir_describe_type (slice->type).kind;
        reads[kind == IR_VECTOR] |= slice->reads && kind != IR_AGGREGATE;
        writes[kind == IR_VECTOR] |= slice->writes && kind != IR_AGGREGATE;
      }
  bool converts = (writes[0] && reads[1]) || (writes[1] && reads[0]);
  bool has_same_kind_reuse
      = (writes[0] && reads[0]) || (writes[1] && reads[1]);
  return converts && !has_same_kind_reuse ? MAX_LANE_GROWTH
                                          : MAX_VARIABLE_GROWTH;
}

/* Add to SELECTED the loops of CANDIDATE whose trip count is already constant.
   Return true if any was added.  */

static bool
choose_loops (const struct candidate *candidate, loop_set *selected)
{
  size_t before = selected->count;
  for (size_t i = 0; i < candidate->loops.count; i++)
    {
      ir_loop loop = candidate->loops.at[i];
      if (!has_loop (selected, loop) && ir_count_loop (loop).is_constant)
        APPEND (*selected, loop);
    }
  return selected->count > before;
}

static bool
has_unroll_candidate (const struct function_context *context)
{
  struct scan *scan = context->pass_state;
  FOR_EACH (struct variable, variable, scan->variables)
    if (may_unroll_loops (&scan->properties)
        && is_indexed_by_loop_counters (scan, variable))
      return true;
  return false;
}

/* Append a loop_set to PLANS for each variable within the growth limits.  */

static void
find_unrollable_loops (const struct function_context *context,
                       struct plan_list *plans)
{
  struct scan *scan = context->pass_state;
  /* Blocks may have been split since the scan.  */
  FOR_EACH (struct use, use, scan->uses)
    use->block = ir_get_block (use->stmt);
  loop_set selected = {};
  int64_t budget = MAX_FUNCTION_GROWTH;
  FOR_EACH (struct variable, variable, scan->variables)
    {
      struct candidate candidate = { .variable = variable };
      int64_t size = budget > 0 && is_unroll_candidate (scan, &candidate)
                         ? estimate_unrolled_size (scan, &candidate)
                         : -1;
      if (size < 0 || size > get_growth_limit (variable))
        continue;
      variable->is_deferred_until_vectorization
          = scan->position == SROA_MAIN && scan->properties.vectorizes_loops
            && is_likely_vectorized (&candidate)
            && !is_constant_table (scan, variable);
      loop_set *loops = POOL_NEW (loop_set, 1);
      if (variable->is_deferred_until_vectorization
          || !choose_loops (&candidate, loops))
        continue;
      if (choose_loops (&candidate, &selected))
        budget -= size;
      add_variable_plan (plans, variable, loops,
                         "unrolled the loops that index");
    }
}

static void
request_unrolling (ir_editor editor, const struct function_context *,
                   const struct plan_list *plans)
{
  FOR_EACH_PLAN (const loop_set, loops, plans)
    FOR_EACH (struct loop, loop, *loops)
      ir_request_unroll (editor, loop, MAX_TRIP_COUNT);
}

const struct transform unroll_transform
    = { .id = TRANSFORM_UNROLL,
        .analyze = find_unrollable_loops,
        .apply = request_unrolling,
        .is_applicable = has_unroll_candidate,
        .required_properties = REQUIRES_TRIP_COUNTS };

const struct transform late_unroll_transform
    = { .id = TRANSFORM_UNROLL,
        .analyze = find_unrollable_loops,
        .apply = request_unrolling,
        .is_applicable = has_unroll_candidate,
        .required_properties = REQUIRES_TRIP_COUNTS,
        .commit = COMMIT_NOTHING };
