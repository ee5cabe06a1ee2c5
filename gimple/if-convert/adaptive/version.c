/* An adaptive loop has three versions: the original, one with selects, and one
   that samples the branches.  They pass the values of the header's PHIs to
   each other through a dispatch block.

                                   dispatch:
     do                              if (credit > 0) run the original loop;
       if (a[i] < x)                 else if (credit < 0) run it with selects;
         ...                  =>     else if (history is not full)
     while (++i < n);                  run it, and record a[i] < x in history;
                                     else
                                       credit = predictable (history) ? N : -N;
                                     if (i < n) goto dispatch;

   The first two run until their credit is spent.  CREDIT and HISTORY are
   registers that are initialized on entry to the function, so they carry over
   from one execution of an inner loop to the next.  Whatever their values, the
   loop makes the same iterations.  */

#include "if-convert/adaptive/version.h"
#include "driver/options.h"
#include "emit/speculation.h"
#include "if-convert/adaptive/history.h"
#include "if-convert/adaptive/vector-cost.h"
#include "if-convert/relation.h"
#include "ir/edit/cfg.h"
#include "ir/edit/emit.h"
#include "ir/edit/memory.h"
#include "ir/edit/path.h"
#include "ir/query/branch.h"
#include "ir/query/cfg.h"
#include <stdckdint.h>

/* The iterations that a sample decides.  A vector loop needs more to make up
   for the scalar sample.  */
constexpr int64_t INTERVAL = 4096;
/* The first sample costs about a tenth of this, so shorter runs get none.  */
constexpr double FIRST_INTERVAL_CYCLES = 1500;

/* The shares of the iterations in GCC's profile.  */
constexpr double BRANCH_SHARE = 0.7;
constexpr double SAMPLE_SHARE = 0.05;
constexpr double SELECT_SHARE = 1 - BRANCH_SHARE - SAMPLE_SHARE;
constexpr double SWITCH_PROBABILITY = 0.02;

struct loop_version
{
  ir_block *blocks; /* For those of the body.  */
  enum budget_kind budget;
  bool has_selects; /* Then its credit is negative.  */
  ir_decl limit;    /* With BUDGET_REDUCED_LIMIT.  */
};

struct versioning
{
  ir_editor editor;
  const struct adaptive_loop *loop;
  const struct loop_body *body;
  const struct loop_bound *bound;
  ir_block dispatch;
  ir_decl credit, history;
  /* In the dispatch block, if a budget needs them: the initial value of the
     bound, and the units of credit from there to the limit.  */
  ir_value start, distance;
  uint64_t unit; /* The change of the value for one unit of credit.  */
};

static ir_value
build_credit (int64_t value)
{
  return ir_build_integer (ir_get_index_type (), value);
}

static ir_value
emit_credit_binary (ir_editor editor, enum ir_operator op, ir_value a,
                    ir_value b)
{
  return emit_wrapping_binary (editor, op, ir_get_index_type (), a, b);
}

/* Emit the credit that VERSION has, which is positive if it may run.  */

static ir_value
emit_own_credit (const struct versioning *versioning,
                 const struct loop_version *version)
{
  ir_value credit = ir_emit_get (versioning->editor, versioning->credit);
  return version->has_selects
             ? emit_credit_binary (versioning->editor, IR_SUBTRACT,
                                   build_credit (0), credit)
             : credit;
}

/* Take AMOUNT from the credit of VERSION, and return the signed rest.  */

static ir_value
emit_charge (const struct versioning *versioning,
             const struct loop_version *version, ir_value amount)
{
  ir_editor editor = versioning->editor;
  ir_value rest = emit_credit_binary (
      editor, version->has_selects ? IR_ADD : IR_SUBTRACT,
      ir_emit_get (editor, versioning->credit), amount);
  ir_emit_set (editor, versioning->credit, rest);
  return rest;
}

/* Return what VERSION is charged on entry.  */

static ir_value
get_entry_charge (const struct versioning *versioning,
                  const struct loop_version *version)
{
  if (version->budget <= BUDGET_DISTANCE)
    return versioning->distance;
  return build_credit (version->budget == BUDGET_CONSTANT
                           ? versioning->loop->traits->entry_charge
                           : 0);
}

/* Set START, UNIT and DISTANCE.  DISTANCE is never negative, and that many
   units do not pass the limit.  */

static void
emit_distance (struct versioning *versioning)
{
  ir_editor editor = versioning->editor;
  const struct loop_bound *bound = versioning->bound;
  ir_edge entry_edge = versioning->loop->base.entry_edge;
  ir_datatype type = ir_get_type (bound->value),
              wrapping_type = ir_get_wrapping_type (type);
  versioning->start = ir_emit_convert (
      editor, type, ir_get_phi_argument (bound->induction.phi, entry_edge));
  ir_value distance = emit_bound_distance (editor, bound, entry_edge);
  int64_t step = bound->induction.step;
  bool fills_word = ir_describe_type (type).precision
                    == ir_describe_type (ir_get_index_type ()).precision;
  versioning->unit = fills_word && llabs (step) == 1 ? 2 * step : step;
  int shift = 0;
  while (INT64_C (1) << shift < llabs ((int64_t)versioning->unit))
    shift++;
  versioning->distance = ir_emit_convert (
      editor, ir_get_index_type (),
      ir_emit_binary (editor, IR_SHIFT_RIGHT, distance,
                      ir_build_integer (wrapping_type, shift)));
}

/* Add an exit from PATH to DEST, a header or the dispatch block, whose PHIs
   get the values that SOURCE gives to those of its destination.  */

static ir_edge
add_transfer (ir_editor editor, ir_edge path, ir_value condition,
              ir_block dest, ir_edge source, double probability)
{
  ir_edge edge = ir_add_side_exit (editor, path, condition, dest, probability);
  ir_copy_phi_arguments (editor, edge, source);
  return edge;
}

/* Add an exit from PATH into VERSION for when its credit exceeds its entry
   charge.  */

static void
add_full_entry (const struct versioning *versioning,
                const struct loop_version *version, ir_edge path,
                double probability)
{
  ir_editor editor = versioning->editor;
  ir_value charge = get_entry_charge (versioning, version);
  ir_insert_on_path (editor, path);
  ir_edge entry
      = add_transfer (editor, path,
                      ir_emit_binary (editor, IR_LESS, charge,
                                      emit_own_credit (versioning, version)),
                      version->blocks[0], path, probability);
  ir_insert_on_path (editor, entry);
  emit_charge (versioning, version, charge);
  if (version->limit)
    ir_emit_set (editor, version->limit, versioning->bound->limit);
}

/* Add an exit from PATH into VERSION, with a reduced limit, for when it has a
   credit of at most the distance.  */

static void
add_reduced_entry (const struct versioning *versioning,
                   const struct loop_version *version, ir_edge path)
{
  ir_editor editor = versioning->editor;
  const struct loop_bound *bound = versioning->bound;
  ir_insert_on_path (editor, path);
  ir_value credit = emit_own_credit (versioning, version);
  ir_edge entry = add_transfer (
      editor, path, ir_emit_binary (editor, IR_LESS, build_credit (0), credit),
      version->blocks[0], path, 0.25);
  ir_insert_on_path (editor, entry);
  ir_datatype type = ir_get_type (bound->value),
              wrapping_type = ir_get_wrapping_type (type);
  ir_value offset = emit_wrapping_binary (
      editor, IR_MULTIPLY, wrapping_type, credit,
      ir_build_integer (wrapping_type, versioning->unit));
  ir_value limit
      = emit_wrapping_binary (editor, IR_ADD, type, versioning->start, offset);
  /* The loop may start past its limit.  */
  if (bound->relation != (IR_RELATION_LESS | IR_RELATION_GREATER))
    limit = ir_emit_select (
        editor, emit_relation (editor, bound->relation, limit, bound->limit),
        limit, bound->limit);
  ir_emit_set (editor, version->limit, limit);
  ir_emit_set (editor, versioning->credit, build_credit (0));
}

/* Make VERSION test its own limit, and return the path on which that test
   leaves the loop.  Another exit condition gets a branch of its own.
   *BACK_EDGE is that of VERSION, and is updated.  */

static ir_edge
replace_limit (const struct versioning *versioning,
               const struct loop_version *version, ir_edge *back_edge)
{
  ir_editor editor = versioning->editor;
  const struct loop_bound *bound = versioning->bound;
  ir_edge stay_edge
      = get_copied_edge (versioning->body, version->blocks, bound->stay_edge);
  ir_edge exit_edge
      = get_copied_edge (versioning->body, version->blocks, bound->exit_edge);
  ir_insert_before (editor,
                    ir_get_final_stmt (ir_describe_edge (stay_edge).source));
  if (!bound->other_condition)
    {
      ir_set_edge_condition (
          editor, stay_edge,
          emit_relation (editor, bound->relation, bound->value,
                         ir_emit_get (editor, version->limit)));
      return ir_split_edge (editor, exit_edge);
    }
  ir_set_edge_condition (
      editor, bound->is_other_negated ? exit_edge : stay_edge,
      ir_emit_convert (editor, ir_get_bool_type (), bound->other_condition));
  ir_edge path = ir_split_edge (editor, stay_edge);
  if (stay_edge == *back_edge)
    *back_edge = path;
  ir_insert_on_path (editor, path);
  ir_value stays = emit_relation (editor, bound->relation, bound->value,
                                  ir_emit_get (editor, version->limit));
  return ir_add_side_exit (editor, path, ir_emit_not (editor, stays),
                           ir_describe_edge (exit_edge).dest,
                           SWITCH_PROBABILITY);
}

/* Make VERSION return to the dispatch block when its credit is spent.  */

static void
add_budget_exit (const struct versioning *versioning,
                 const struct loop_version *version)
{
  ir_editor editor = versioning->editor;
  const struct loop_bound *bound = versioning->bound;
  ir_edge back_edge = get_copied_edge (versioning->body, version->blocks,
                                       versioning->body->back_edge),
          path;
  ir_value condition;
  if (version->budget == BUDGET_REDUCED_LIMIT)
    {
      path = replace_limit (versioning, version, &back_edge);
      /* The usual exit does not need the last value, for which GCC would
         compute a closed form.  */
      ir_insert_on_path (editor, path);
      ir_add_side_exit (editor, path,
                        ir_emit_binary (editor, IR_EQUAL,
                                        ir_emit_get (editor, version->limit),
                                        bound->limit),
                        ir_describe_edge (path).dest, 1 - SWITCH_PROBABILITY);
      ir_insert_on_path (editor, path);

      condition = emit_relation (editor, bound->relation, bound->value,
                                 bound->limit);
    }
  else if (version->budget == BUDGET_COUNTER)
    {
      back_edge = path = ir_split_edge (editor, back_edge);
      ir_insert_on_path (editor, path);
      condition = ir_emit_binary (
          editor, IR_EQUAL,
          emit_charge (versioning, version, build_credit (1)),
          build_credit (0));
    }
  else
    return;
  /* Neither variable needs a register in a loop that is not nested.  */
  ir_insert_on_path (editor, add_transfer (editor, path, condition,
                                           versioning->dispatch, back_edge,
                                           SWITCH_PROBABILITY));
  ir_emit_set (editor, versioning->credit, build_credit (0));
  emit_history_reset (editor, versioning->history);
}

/* Make VERSION record the branches of the regions, and return to the dispatch
   block when the history is full.  */

static void
add_sampling (const struct versioning *versioning,
              const struct loop_version *version)
{
  ir_editor editor = versioning->editor;
  ir_insert_at_start (editor, version->blocks[0]);
  emit_history_shift (editor, versioning->history);
  unsigned edge_count = 0;
  FOR_EACH (struct conversion, conversion, versioning->loop->base.conversions)
    for (const struct graph_edge *edge = conversion->region.branch->succs;
         edge < conversion->region.edges_end; edge++)
      if (edge != edge->source->succs)
        {
          ir_insert_on_path (
              editor,
              ir_split_edge (editor, get_copied_edge (versioning->body,
                                                      version->blocks, edge)));
          emit_history_record (editor, versioning->history, edge_count++);
        }
  ir_edge path = ir_split_edge (
      editor, get_copied_edge (versioning->body, version->blocks,
                               versioning->body->back_edge));
  ir_insert_on_path (editor, path);
  const scattered_index_list *indices = &versioning->loop->scattered_indices;
  for (size_t i = 0; i < indices->count; i++)
    emit_history_override (editor, versioning->history, indices->at[i].index,
                           indices->at[i].limit);
  add_transfer (editor, path,
                emit_is_history_full (editor, versioning->history),
                versioning->dispatch, path, SWITCH_PROBABILITY);
}

static bool
relaxes_vector_cost (const struct adaptive_loop *loop)
{
  /* GCC cannot vectorize a select of addresses.  */
  FOR_EACH (struct conversion, conversion, loop->base.conversions)
    if (has_masked_access (&conversion->dag))
      return false;
  return loop->traits->relaxes_vector_cost;
}

/* Return the credit for a run of ITERATION_COUNT iterations of the version
   with selects or, unless HAS_SELECTS, of the original.  */

static int64_t
scale_interval (const struct adaptive_loop *loop, int64_t iteration_count,
                bool has_selects)
{
  if (options.adaptive_interval)
    return options.adaptive_interval;
  if (has_selects
      && (loop->traits->vectorization || relaxes_vector_cost (loop)))
    return iteration_count * estimate_lane_count (loop->base.body);
  return iteration_count * (loop->traits->vectorization ? MIN_LANE_COUNT : 1);
}

/* Return the iterations that each call makes in the original before LOOP takes
   a sample.  */

static int64_t
get_initial_credit (const struct adaptive_loop *loop)
{
  return scale_interval (
      loop, (int64_t)(FIRST_INTERVAL_CYCLES / loop->iteration_cycles), false);
}

/* Give VERSION new credit on PATH, which leads to the dispatch block.  */

static void
emit_grant (const struct versioning *versioning,
            const struct loop_version *version, ir_edge path)
{
  ir_editor editor = versioning->editor;
  ir_insert_on_path (editor, path);
  ir_value credit = build_credit (
      scale_interval (versioning->loop, INTERVAL, version->has_selects));
  if (!version->limit)
    credit = emit_credit_binary (editor, IR_ADD, credit,
                                 get_entry_charge (versioning, version));
  if (version->has_selects)
    credit
        = emit_credit_binary (editor, IR_SUBTRACT, build_credit (0), credit);
  ir_emit_set (editor, versioning->credit, credit);
  emit_history_reset (editor, versioning->history);
}

/* Fill the dispatch block, whose entry edge leads to the sampling version.  */

static void
emit_dispatch (struct versioning *versioning,
               const struct loop_version *branches,
               const struct loop_version *selects)
{
  ir_editor editor = versioning->editor;
  ir_edge path = versioning->loop->base.entry_edge;
  add_full_entry (versioning, branches, path, BRANCH_SHARE);
  add_full_entry (versioning, selects, path,
                  SELECT_SHARE / (1 - BRANCH_SHARE));
  if (branches->limit)
    add_reduced_entry (versioning, branches, path);
  if (selects->limit)
    add_reduced_entry (versioning, selects, path);

  ir_insert_on_path (editor, path);
  ir_edge if_random = add_transfer (
      editor, path, emit_is_history_full (editor, versioning->history),
      versioning->dispatch, path, 0.25);
  ir_edge if_predictable
      = add_history_test (editor, if_random, versioning->history,
                          versioning->loop->break_even_rate);
  ir_copy_phi_arguments (editor, if_predictable, path);
  emit_grant (versioning, branches, if_predictable);
  emit_grant (versioning, selects, if_random);
}

static struct loop_version
create_version (const struct versioning *versioning, enum budget_kind budget)
{
  struct loop_version version = { .budget = budget };
  if (budget == BUDGET_REDUCED_LIMIT)
    version.limit = ir_create_register (
        versioning->editor, ir_get_type (versioning->bound->value), "limit");
  return version;
}

/* Return true, and store it in *VALUE, if PHI starts with a constant.  */

static bool
get_initial_constant (const struct versioning *versioning,
                      const struct body_stmt *phi, int64_t *value)
{
  ir_value initial
      = ir_get_phi_argument (phi->stmt, versioning->loop->base.entry_edge);
  for (ir_stmt join; (join = ir_get_definition (initial)) && ir_is_phi (join)
                     && ir_get_input_count (join) == 1;)
    initial = ir_get_input (join, 0);
  return ir_get_integer_value (initial, value);
}

/* Return the statement of BODY that defines VALUE, or null, looking through
   PHIs whose arguments are all the same.  */

static const struct body_stmt *
find_origin (const struct loop_body *body, ir_value value)
{
  const struct body_stmt *entry = find_body_stmt (body, value);
  if (!entry || entry->operation.opcode != IR_OP_PHI
      || is_loop_header (entry->block))
    return entry;
  for (int i = 1; i < ir_get_input_count (entry->stmt); i++)
    if (ir_get_input (entry->stmt, i) != ir_get_input (entry->stmt, 0))
      return entry;
  return find_origin (body, ir_get_input (entry->stmt, 0));
}

/* In "for (i = 0; i + 1 < n; i++)" GCC has a PHI for I + 1, and one for I that
   takes its previous value.  It recognizes the second as an induction variable
   only while it sees that their initial values differ by the step.  */

static void
relate_lagging_inductions (const struct versioning *versioning)
{
  ir_editor editor = versioning->editor;
  const struct loop_body *body = versioning->body;
  ir_edge entry_edge = versioning->loop->base.entry_edge;
  FOR_EACH_BODY_STMT (phi, body)
    {
      const struct body_stmt *leader
          = phi->is_loop_carried
                ? find_origin (body, ir_get_phi_argument (phi->stmt,
                                                          body->back_edge->ir))
                : nullptr;
      if (!leader || !leader->is_loop_carried)
        continue;
      const struct body_stmt *next = find_body_stmt (
          body, ir_get_phi_argument (leader->stmt, body->back_edge->ir));
      int64_t step, start, leader_start, sum;
      struct ir_type_info type
          = ir_describe_type (ir_get_type (phi->operation.result));
      if (next && next->operation.opcode == IR_OP_ADD
          && find_origin (body, next->operation.operands[0]) == leader
          && type.kind == IR_INTEGER && type.precision <= 64
          && ir_get_integer_value (next->operation.operands[1], &step)
          && get_initial_constant (versioning, phi, &start)
          && get_initial_constant (versioning, leader, &leader_start)
          && !ckd_add (&sum, start, step) && sum == leader_start)
        ir_set_phi_value (
            editor, phi->operation.result, entry_edge,
            ir_emit_binary (editor, IR_SUBTRACT,
                            ir_get_phi_argument (leader->stmt, entry_edge),
                            next->operation.operands[1]));
    }
}

void
connect_adaptive_loop (ir_editor editor, const struct versioned_loop *base)
{
  const struct adaptive_loop *loop = (const struct adaptive_loop *)base;
  const struct loop_traits *traits = loop->traits;
  const struct loop_body *body = traits->body;
  struct versioning versioning
      = { editor,
          loop,
          body,
          &traits->bound,
          .dispatch = ir_describe_edge (loop->base.entry_edge).source,
          .credit
          = ir_create_register (editor, ir_get_index_type (), "credit"),
          .history = create_history (editor) };
  ir_insert_at_entry (editor);
  ir_emit_set (editor, versioning.credit,
               build_credit (get_initial_credit (loop)));
  emit_history_reset (editor, versioning.history);
  ir_insert_on_path (editor, loop->base.entry_edge);
  relate_lagging_inductions (&versioning);
  if (traits->branch_budget <= BUDGET_DISTANCE)
    emit_distance (&versioning);

  struct loop_version branches
      = create_version (&versioning, traits->branch_budget);
  struct loop_version selects
      = create_version (&versioning, traits->select_budget);
  struct loop_version samples = create_version (&versioning, BUDGET_CONSTANT);
  selects.has_selects = true;
  selects.blocks = base->blocks;
  branches.blocks = copy_loop_blocks (editor, base, BRANCH_SHARE);
  samples.blocks
      = copy_loop_blocks (editor, base, SAMPLE_SHARE / (1 - BRANCH_SHARE));
  ir_redirect_path (editor, loop->base.entry_edge, samples.blocks[0]);

  emit_dispatch (&versioning, &branches, &selects);
  add_sampling (&versioning, &samples);
  add_budget_exit (&versioning, &branches);
  add_budget_exit (&versioning, &selects);
  if (relaxes_vector_cost (loop))
    relax_vector_cost (editor, selects.blocks[0]);
}
