/* Replacing the branches on one byte by a table lookup.

     if (c - '0' <= 9)
       v = c - '0';                      v = TABLE[c];
     else if (c - 'a' <= 5)       =>     if (v == 16)
       v = c - 'a' + 10;                   goto invalid;
     else
       goto invalid;

   The class of a character is hard to predict, even where all of several
   classes lead to the same statement.  A lookup has no branch among those, and
   fewer instructions than the tests, so it needs no sample of the data.  */

#include "if-convert/lookup/lookup.h"
#include "analysis/definedness.h"
#include "analysis/names.h"
#include "driver/driver.h"
#include "if-convert/lookup/gain.h"
#include "if-convert/predict.h"
#include "ir/edit/cfg.h"
#include "ir/edit/editor.h"
#include "ir/edit/emit.h"
#include "ir/edit/memory.h"
#include "ir/edit/path.h"
#include "ir/edit/statement.h"
#include "ir/query/allocation.h"
#include "ir/query/branch.h"
#include "ir/query/cfg.h"
#include "ir/query/loop.h"
#include "ir/query/report.h"
#include "ir/query/value.h"

constexpr double MIN_GAIN_CYCLES = 0.3;
/* For each function.  More tables would compete for the data cache.  */
constexpr size_t MAX_TABLES = 32;
constexpr int MAX_EXAMINED_DECISIONS = 256;

struct lookup
{
  struct decision decision;
  const struct encoding *encoding;
  double second_probability; /* Of the second outcome.  */
};

/* Return true if the branch of BLOCK has several tests of one key, or if a
   block that only it leads to has another.  */

static bool
starts_decision (ir_block block)
{
  ir_stmt last = ir_get_final_stmt (block);
  struct ir_operation test
      = last ? ir_describe_operation (last) : (struct ir_operation){};
  if (test.opcode == IR_OP_SWITCH)
    return find_branch_key (block);
  if (test.opcode != IR_OP_EQUALITY && test.opcode != IR_OP_ORDER)
    return false;
  struct ir_operation condition = describe_definition (test.operands[0]);
  if ((condition.opcode == IR_OP_AND || condition.opcode == IR_OP_OR)
      && ir_get_name_index (condition.operands[1]) && find_branch_key (block))
    return true;
  for (unsigned i = 0; i < 2; i++)
    {
      ir_block next = ir_describe_edge (ir_get_succ (block, i)).dest;
      ir_value key
          = ir_get_pred_count (next) == 1 && ir_get_succ_count (next) > 1
                ? find_branch_key (next)
                : nullptr;
      if (key && key == find_branch_key (block))
        return true;
    }
  return false;
}

/* The pass state is a bool that tells whether only loop exits are
   converted.  */

static bool
is_applicable (const struct function_context *context)
{
  if (!*(const bool *)context->pass_state)
    return ir_has_branch (starts_decision);
  return ir_has_loops ()
         && !(context->properties.vectorizes_loops
              && ir_may_vectorize_searches ());
}

/* Return true if ENCODING only decides whether to leave the loop of ROOT.  */

static bool
is_loop_exit (const struct graph_block *root, const struct encoding *encoding)
{
  const struct outcome *outcomes = encoding->outcomes;
  return !encoding->output && outcomes[1].exits.count
         && loop_contains (root->loop, outcomes[0].exits.at[0]->edge->dest)
                != loop_contains (root->loop,
                                  outcomes[1].exits.at[0]->edge->dest);
}

/* GCC needs the comparisons to see that a variable is set wherever it is
   used.  */

static bool
may_warn_uninitialized (const struct function_context *context)
{
  for (unsigned i = 1; i < ir_get_name_limit (); i++)
    if (ir_get_name (i)
        && get_definedness (context, ir_get_name (i)) == VALUE_MAYBE_UNDEFINED)
      return true;
  return false;
}

/* It also needs them for the range of an argument of sprintf and its kin.
   Return true if KEY may reach a built-in function.  */

static bool
may_reach_built_in (ir_value key)
{
  struct name_set names = { 1, { key } };
  for (int i = 0; i < names.count; i++)
    {
      ir_stmt uses[MAX_NAMES];
      unsigned count = ir_get_uses (names.at[i], uses, MAX_NAMES);
      if (count > MAX_NAMES)
        return true;
      for (unsigned j = 0; j < count; j++)
        {
          struct ir_operation use = ir_describe_operation (uses[j]);
          if ((ir_is_call (uses[j]) && !ir_calls_user_code (uses[j]))
              || (use.opcode < IR_OP_LOAD && use.result
                  && !add_name (&names, use.result)))
            return true;
        }
    }
  return false;
}

/* Return the best lookup for a decision on KEY that starts at ROOT, or
   null.  */

static struct lookup *
plan_lookup (const struct graph_block *root, ir_value key, bool is_early)
{
  struct decision decision;
  if (!init_decision (&decision, root, key))
    return nullptr;
  struct lookup *lookup = nullptr;
  double best_gain = MIN_GAIN_CYCLES;
  do
    {
      const struct encoding *encoding = encode_decision (&decision);
      double gain = encoding && (!is_early || is_loop_exit (root, encoding))
                        ? estimate_lookup_gain (&decision, encoding)
                        : 0;
      if (gain < best_gain)
        continue;
      best_gain = gain;
      lookup = POOL_NEW (struct lookup, 1);
      *lookup = (struct lookup){ decision, encoding,
                                 get_outcome_probability (
                                     &decision, &encoding->outcomes[1]) };
    }
  while (extend_decision (&decision));
  return lookup;
}

/* Return a branch of DECISION for its remark.  The lowering of a switch leaves
   some without a location.  */

static ir_stmt
find_located_branch (const struct decision *decision)
{
  FOR_EACH (const struct graph_block, block, decision->blocks)
    if (block->succ_count > 1
        && ir_get_location_key (ir_get_final_stmt (block->ir)))
      return ir_get_final_stmt (block->ir);
  return ir_get_final_stmt (decision->blocks.at[0]->ir);
}

static void
find_lookups (const struct function_context *context, struct plan_list *plans)
{
  const struct graph *graph = get_graph (context);
  bool is_early = *(const bool *)context->pass_state;
  int examined_count = 0;
  bool *is_deleted = POOL_NEW (bool, ir_get_block_limit ());
  for (const struct graph_block *root = graph->blocks;
       root < graph->blocks + graph->block_count; root++)
    {
      if (is_deleted[root->index] || root->succ_count < 2
          || (is_early && !root->loop) || ir_is_block_cold (root->ir)
          || !starts_decision (root->ir))
        continue;
      if (plans->count == MAX_TABLES
          || ++examined_count > MAX_EXAMINED_DECISIONS)
        {
          ir_remark (IR_MISSED, ir_get_final_stmt (root->ir), "%s",
                     "no more table lookups: the function has too many tests "
                     "of bytes");
          break;
        }
      ir_value key = find_branch_key (root->ir);
      ir_stmt definition = ir_get_definition (key);
      if ((definition
           && is_deleted[ir_get_block_index (ir_get_block (definition))])
          || (is_early && may_reach_built_in (key)))
        continue;
      struct lookup *lookup = plan_lookup (root, key, is_early);
      if (!lookup)
        continue;
      FOR_EACH (const struct graph_block, block, lookup->decision.blocks)
        is_deleted[block->index] = block != root;
      APPEND (*plans,
              (struct transform_plan){
                  lookup, .stmt = find_located_branch (&lookup->decision),
                  .remark = "tests of one byte replaced by a table lookup" });
    }
  if (is_early && plans->count && may_warn_uninitialized (context))
    plans->count = 0;
}

/* The arguments that an outcome gives to the PHIs of its destination.  */
struct phi_arguments
{
  ir_block dest;
  LIST (ir_value) names, values;
};

/* Return those of OUTCOME, with VALUE for the PHI that defines OUTPUT.  */

static struct phi_arguments
get_phi_arguments (const struct outcome *outcome, ir_value output,
                   ir_value value)
{
  if (!outcome->exits.count)
    return (struct phi_arguments){};
  const struct graph_edge *edge = outcome->exits.at[0]->edge;
  struct phi_arguments arguments = { .dest = edge->dest->ir };
  for (ir_stmt phi = ir_get_first_stmt (arguments.dest);
       phi && ir_is_phi (phi); phi = ir_get_next_stmt (phi))
    {
      ir_value name = ir_get_phi_name (phi);
      APPEND (arguments.names, name);
      APPEND (arguments.values,
              name == output ? value : ir_get_phi_argument (phi, edge->ir));
    }
  return arguments;
}

static void
set_phi_arguments (ir_editor editor, const struct phi_arguments *arguments,
                   ir_edge edge)
{
  for (size_t i = 0; i < arguments->names.count; i++)
    ir_set_phi_value (editor, arguments->names.at[i], edge,
                      arguments->values.at[i]);
}

static void
apply_lookup (ir_editor editor, const struct lookup *lookup)
{
  const struct encoding *encoding = lookup->encoding;
  const struct decision *decision = &lookup->decision;
  ir_block root = decision->blocks.at[0]->ir, blocks[MAX_DECISION_BLOCKS];
  unsigned block_count = 0;
  ir_insert_before (editor, ir_get_final_stmt (root));
  ir_value entry
      = ir_emit_lookup (editor, &encoding->table, decision->functions.key),
      value = nullptr;
  if (encoding->output)
    value = ir_emit_convert (editor, ir_get_type (encoding->output), entry);
  for (size_t i = 1; i < decision->blocks.count; i++)
    {
      blocks[block_count++] = decision->blocks.at[i]->ir;
      ir_reset_debug_binds (editor, decision->blocks.at[i]->ir, root);
    }
  if (value && is_defined_by_decision (decision, encoding->output))
    ir_replace_outside_uses (editor, encoding->output, blocks, block_count,
                             value);

  struct phi_arguments first
      = get_phi_arguments (&encoding->outcomes[0], encoding->output, value),
      second = get_phi_arguments (&encoding->outcomes[1], nullptr, nullptr);
  ir_edge path
      = ir_bypass_blocks (editor, root, first.dest, blocks, block_count);
  set_phi_arguments (editor, &first, path);
  if (!second.dest)
    return;
  ir_insert_on_path (editor, path);
  ir_value is_second = ir_emit_binary (
      editor, IR_EQUAL, entry,
      ir_build_integer (ir_get_type (entry), encoding->sentinel));
  set_phi_arguments (editor, &second,
                     ir_add_side_exit (editor, path, is_second, second.dest,
                                       lookup->second_probability));
}

static void
apply_lookups (ir_editor editor, const struct function_context *,
               const struct plan_list *plans)
{
  FOR_EACH_PLAN (const struct lookup, lookup, plans)
    apply_lookup (editor, lookup);
  ir_rename_ssa (editor);
  ir_remove_dead_code (editor);
}

static void
run_lookups (bool is_early)
{
  static const struct transform transform = { .id = TRANSFORM_LOOKUP,
                                              .is_applicable = is_applicable,
                                              .analyze = find_lookups,
                                              .apply = apply_lookups,
                                              .commit = COMMIT_SSA_UPDATE };
  run_standalone_transform (&transform, &is_early);
}

void
convert_exits_to_lookups (void)
{
  run_lookups (true);
}

void
convert_to_lookups (void)
{
  run_lookups (false);
}
