/* The cost model of lookups.  Without a profile, the keys are taken to be
   distributed like the characters of text.  */

#include "if-convert/lookup/gain.h"
#include "analysis/names.h"
#include "cost/operation.h"
#include "ir/query/branch.h"
#include "ir/query/cfg.h"
#include "ir/query/loop.h"
#include "ir/query/statement.h"
#include "ir/query/value.h"
#include <safe-ctype.h>

/* A branch takes a slot of its own, and limits the rate of fetching.  */
constexpr double BRANCH_SLOTS = 2;
/* The extension of the key, and the load.  */
constexpr double LOOKUP_SLOTS = 2;
/* The loss that is accepted if the branches would be predicted.  */
constexpr double MAX_ADDED_SLOTS = 0.5;
/* Text is not random: the predictor gets most of the rarer outcomes.  */
constexpr double MISPREDICTED_SHARE = 0.25;
/* A mispredicted branch on an entry is found this much later.  */
constexpr double LOAD_CYCLES = 4;

/* Return the share of KEY in a mix of prose, source code and data files.  */

static double
get_key_share (unsigned key)
{
  return ISLOWER (key)   ? 0.48 / 26
         : ISUPPER (key) ? 0.08 / 26
         : ISDIGIT (key) ? 0.14 / 10
         : ISPUNCT (key) ? 0.14 / 32
         : key == ' '    ? 0.13
         : key == '\n'   ? 0.02
                         : 0.01 / 160;
}

/* Return the probability of EDGE in an execution of DECISION, by GCC's
   probabilities.  */

static double
get_path_probability (const struct decision *decision,
                      const struct keyed_edge *edge)
{
  double frequency = ir_describe_block (decision->blocks.at[0]->ir).frequency;
  return frequency > 0
             ? ir_describe_block (edge->edge->source->ir).frequency
                   * ir_get_edge_probability (edge->edge->ir) / frequency
             : 0;
}

double
get_outcome_probability (const struct decision *decision,
                         const struct outcome *outcome)
{
  double probability = 0;
  FOR_EACH (const struct keyed_edge, edge, outcome->exits)
    probability += get_path_probability (decision, edge);
  return probability < 1 ? probability : 1;
}

static double
get_edge_share (const struct decision *decision, const struct keyed_edge *edge)
{
  if (ir_has_profile ())
    return get_path_probability (decision, edge);
  double share = 0;
  for (unsigned key = 0; key < KEY_COUNT; key++)
    share += edge->is_taken[key] ? get_key_share (key) : 0;
  return share;
}

/* Return the slots of the branch or switch TEST.  GCC makes a switch of a
   narrow range a bit test behind a comparison, which skips it for letters if
   no case is one.  Another switch becomes a tree.  */

static double
count_test_slots (ir_stmt test)
{
  if (ir_describe_operation (test).opcode != IR_OP_SWITCH
      || !ir_get_case_count (test))
    return BRANCH_SLOTS;
  unsigned count = ir_get_case_count (test);
  int64_t low, high;
  ir_get_integer_value (ir_get_nth_case (test, 0).low, &low);
  ir_get_integer_value (ir_get_nth_case (test, count - 1).high, &high);
  if ((uint64_t)high - low < 64 && count > 2)
    return high > 'A' ? 2 * BRANCH_SLOTS + 2 : BRANCH_SLOTS + 1;
  return BRANCH_SLOTS * (count < 4 ? count : 4);
}

static double
count_slots (ir_block block)
{
  double slots = 0;
  for (ir_stmt stmt = ir_get_first_stmt (block); stmt;
       stmt = ir_get_next_stmt (stmt))
    {
      struct ir_operation operation = ir_describe_operation (stmt);
      slots += ir_ends_block (stmt) ? count_test_slots (stmt)
                                    : estimate_instruction_count (&operation);
    }
  return slots;
}

/* Return the slots of the statements in the first block of DECISION that only
   USER needs, directly or not.  */

static double
count_condition_slots (const struct decision *decision, ir_stmt user)
{
  struct ir_operation operation = ir_describe_operation (user);
  double slots = 0;
  for (unsigned i = 0; i < operation.operand_count; i++)
    {
      ir_value operand = operation.operands[i];
      ir_stmt definition = ir_get_definition (operand), use;
      if (definition && operand != decision->functions.key
          && ir_get_block (definition) == ir_get_block (user)
          && ir_get_uses (operand, &use, 1) == 1)
        {
          struct ir_operation input = ir_describe_operation (definition);
          slots += estimate_instruction_count (&input)
                   + count_condition_slots (decision, definition);
        }
    }
  return slots;
}

/* Return true if a branch of DECISION tells KEY from the byte before it.  */

static bool
has_boundary (const struct decision *decision, unsigned key)
{
  FOR_EACH (const struct keyed_edge, edge, decision->edges)
    if (edge->is_taken[key] != edge->is_taken[key - 1])
      return true;
  return false;
}

/* Return true if the key of DECISION may be text: no branch tests for a
   control character other than white space.  Outside a loop, an output may be
   a length or a state for which the next key waits, so there a branch must
   also test for the digits or letters.  */

static bool
may_test_text (const struct decision *decision,
               const struct encoding *encoding)
{
  for (unsigned key = 2; key < ' '; key++)
    if (!ISSPACE (key) && !ISSPACE (key - 1) && has_boundary (decision, key))
      return false;
  return !encoding->output || decision->blocks.at[0]->loop
         || has_boundary (decision, '9' + 1) || has_boundary (decision, 'A')
         || has_boundary (decision, 'a');
}

/* Return true if the next key may wait for the output of ENCODING, as when
   that is the length of a token.  A predicted branch has no such chain.  */

static bool
is_loop_carried (const struct decision *decision,
                 const struct encoding *encoding)
{
  if (!encoding->output || !decision->blocks.at[0]->loop)
    return false;
  unsigned depth = ir_describe_block (decision->blocks.at[0]->ir).loop_depth;
  struct name_set names = { 1, { decision->functions.key } };
  for (int i = 0; i < names.count; i++)
    {
      ir_stmt definition = ir_get_definition (names.at[i]);
      if (!definition
          || ir_describe_block (ir_get_block (definition)).loop_depth < depth)
        continue;
      if (names.at[i] == encoding->output || !add_inputs (&names, definition))
        return true;
      /* The address of a load, or the arguments of a call.  */
      struct ir_operation operation = ir_describe_operation (definition);
      for (unsigned j = 0; j < operation.operand_count; j++)
        if (!add_name (&names, operation.operands[j]))
          return true;
    }
  return false;
}

double
estimate_lookup_gain (const struct decision *decision,
                      const struct encoding *encoding)
{
  if (!ir_has_profile () && !may_test_text (decision, encoding))
    return 0;
  ir_stmt first_test = ir_get_final_stmt (decision->blocks.at[0]->ir);
  double slots = count_test_slots (first_test)
                 + count_condition_slots (decision, first_test),
         rare_share = 0;
  struct keyed_edge **edge = decision->edges.at;
  FOR_EACH (const struct graph_block, block, decision->blocks)
    {
      double total = 0, largest = 0;
      for (unsigned i = 0; i < block->succ_count; i++)
        {
          double share = get_edge_share (decision, *edge++);
          total += share;
          largest = share > largest ? share : largest;
        }
      if (block != decision->blocks.at[0])
        slots += total * count_slots (block->ir);
      rare_share += total - largest;
    }

  double share = 0;
  FOR_EACH (const struct keyed_edge, edge, encoding->outcomes[1].exits)
    share += get_edge_share (decision, edge);
  share = share < 0.5 ? share : 1 - share;
  slots
      -= LOOKUP_SLOTS + (encoding->outcomes[1].exits.count ? BRANCH_SLOTS : 0);
  double gain = slots / INSTRUCTIONS_PER_CYCLE
                + MISPREDICTED_SHARE
                      * (rare_share * MISPREDICTION_CYCLES
                         - share * (MISPREDICTION_CYCLES + LOAD_CYCLES));
  return slots >= -MAX_ADDED_SLOTS && !is_loop_carried (decision, encoding)
             ? gain
             : 0;
}
