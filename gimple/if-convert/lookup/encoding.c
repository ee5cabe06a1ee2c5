/* Fitting the exits of a decision, and the one value that it may compute, into
   a table.  */

#include "if-convert/lookup/encoding.h"
#include "ir/query/branch.h"
#include "ir/query/cfg.h"
#include "ir/query/statement.h"
#include "ir/query/value.h"
#include <libiberty.h>
#include <string.h>

constexpr unsigned MAX_USES = 32;

static bool
have_equal_arguments (ir_stmt phi, const struct keyed_edge *a,
                      const struct keyed_edge *b)
{
  return ir_are_equal_values (ir_get_phi_argument (phi, a->edge->ir),
                              ir_get_phi_argument (phi, b->edge->ir));
}

static bool
have_same_outcome (struct decision *decision, const struct keyed_edge *a,
                   const struct keyed_edge *b)
{
  if (a->edge->dest != b->edge->dest)
    return false;
  int64_t results[KEY_COUNT];
  for (ir_stmt phi = ir_get_first_stmt (a->edge->dest->ir);
       phi && ir_is_phi (phi); phi = ir_get_next_stmt (phi))
    if (!have_equal_arguments (phi, a, b)
        && !(merge_phi_argument (decision, phi, a, results)
             && merge_phi_argument (decision, phi, b, results)))
      return false;
  return true;
}

static bool
group_exits (struct decision *decision, struct outcome *outcomes)
{
  FOR_EACH (const struct keyed_edge, edge, decision->edges)
    if (edge->is_exit)
      {
        struct outcome *outcome = outcomes;
        while (outcome->exits.count
               && !have_same_outcome (decision, outcome->exits.at[0], edge))
          if (++outcome == outcomes + 2)
            return false;
        APPEND (outcome->exits, edge);
      }
  return true;
}

/* A value that the code behind a decision needs from it.  */
struct output
{
  ir_value name;
  const int64_t *results; /* Null if they are unknown.  */
  bool is_needed[2];      /* By outcome.  */
};

typedef LIST (struct output) output_list;

/* Append to OUTPUTS each PHI for which the exits of OUTCOMES[INDEX] have
   different arguments, or one that DECISION defines.  */

static void
collect_phi_outputs (struct decision *decision, const struct outcome *outcomes,
                     unsigned index, output_list *outputs)
{
  const struct keyed_edge *first = outcomes[index].exits.at[0];
  for (ir_stmt phi = ir_get_first_stmt (first->edge->dest->ir);
       phi && ir_is_phi (phi); phi = ir_get_next_stmt (phi))
    {
      bool is_output = is_defined_by_decision (
          decision, ir_get_phi_argument (phi, first->edge->ir));
      FOR_EACH (const struct keyed_edge, edge, outcomes[index].exits)
        is_output |= !have_equal_arguments (phi, first, edge);
      if (!is_output)
        continue;
      int64_t *results = POOL_NEW (int64_t, KEY_COUNT);
      FOR_EACH (const struct keyed_edge, edge, outcomes[index].exits)
        if (results && !merge_phi_argument (decision, phi, edge, results))
          results = nullptr;
      APPEND (*outputs, (struct output){ ir_get_phi_name (phi),
                                         results,
                                         { index == 0, index == 1 } });
    }
}

/* Return true if NAME has a use outside DECISION, other than on an exit.  */

static bool
is_used_outside (const struct decision *decision, ir_value name)
{
  ir_stmt uses[MAX_USES];
  unsigned count = ir_get_uses (name, uses, MAX_USES);
  for (unsigned i = 0; i < count && count <= MAX_USES; i++)
    {
      ir_block block = ir_get_block (uses[i]);
      if (!ir_is_phi (uses[i]))
        {
          if (!is_in_decision (decision, block))
            return true;
          continue;
        }
      for (unsigned pred = 0; pred < ir_get_pred_count (block); pred++)
        {
          ir_edge edge = ir_get_pred (block, pred);
          if (ir_get_phi_argument (uses[i], edge) == name
              && !is_in_decision (decision, ir_describe_edge (edge).source))
            return true;
        }
    }
  return count > MAX_USES;
}

/* Append to OUTPUTS each name of DECISION that later blocks use.  It is needed
   for the outcomes with an exit that its definition dominates.  */

static void
collect_name_outputs (struct decision *decision,
                      const struct outcome *outcomes, output_list *outputs)
{
  for (size_t i = 1; i < decision->blocks.count; i++)
    for (ir_stmt stmt = ir_get_first_stmt (decision->blocks.at[i]->ir); stmt;
         stmt = ir_get_next_stmt (stmt))
      {
        struct output output = { .name = ir_describe_operation (stmt).result };
        if (!output.name || !is_used_outside (decision, output.name))
          continue;
        output.results = evaluate_value (&decision->functions, output.name);
        for (unsigned index = 0; index < 2; index++)
          FOR_EACH (const struct keyed_edge, edge, outcomes[index].exits)
            output.is_needed[index]
                |= dominates (decision->blocks.at[i], edge->edge->source);
        APPEND (*outputs, output);
      }
}

/* Set the entries of the first outcome of ENCODING to RESULTS, or without an
   output to 1.  Return false if one does not fit the type of the table.  */

static bool
fill_entries (struct encoding *encoding, const int64_t *results)
{
  struct ir_lookup_table *table = &encoding->table;
  int64_t precision
      = results ? ir_describe_type (ir_get_type (encoding->output)).precision
                : table->entry_bits;
  FOR_EACH (const struct keyed_edge, edge, encoding->outcomes[0].exits)
    for (unsigned key = 0; key < KEY_COUNT; key++)
      if (edge->is_taken[key])
        {
          int64_t result = results ? results[key] : 1,
                  entry
                  = extend_bits (result, table->entry_bits, table->is_signed);
          if (extend_bits (result ^ entry, precision, false))
            return false;
          table->entries[key] = (uint16_t)entry;
        }
  return true;
}

/* Give the second outcome of ENCODING the least byte that no entry of the
   first one ends in.  Return false if there is none.  */

static bool
fill_sentinels (struct encoding *encoding)
{
  bool is_used[KEY_COUNT] = {};
  FOR_EACH (const struct keyed_edge, edge, encoding->outcomes[0].exits)
    for (unsigned key = 0; key < KEY_COUNT; key++)
      is_used[(uint8_t)encoding->table.entries[key]] |= edge->is_taken[key];
  const bool *unused = memchr (is_used, false, sizeof is_used);
  FOR_EACH (const struct keyed_edge, edge, encoding->outcomes[1].exits)
    {
      if (!unused)
        return false;
      encoding->sentinel = (uint8_t)(unused - is_used);
      for (unsigned key = 0; key < KEY_COUNT; key++)
        if (edge->is_taken[key])
          encoding->table.entries[key] = encoding->sentinel;
    }
  return true;
}

const struct encoding *
encode_decision (struct decision *decision)
{
  struct outcome outcomes[2] = {};
  if (!group_exits (decision, outcomes))
    return nullptr;
  output_list outputs = {};
  for (unsigned index = 0; index < 2 && outcomes[index].exits.count; index++)
    collect_phi_outputs (decision, outcomes, index, &outputs);
  collect_name_outputs (decision, outcomes, &outputs);
  struct output output = outputs.count ? outputs.at[0] : (struct output){};
  if (outputs.count > 1 || (output.name && !output.results)
      || (output.is_needed[0] && output.is_needed[1]))
    return nullptr;

  struct encoding *encoding = POOL_NEW (struct encoding, 1);
  encoding->outcomes[0] = outcomes[output.is_needed[1]];
  encoding->outcomes[1] = outcomes[!output.is_needed[1]];
  encoding->output = output.name;
  static const struct
  {
    uint8_t bits;
    bool is_signed;
  } types[] = { { 8, false }, { 8, true }, { 16, true } };
  for (size_t i = 0; i < ARRAY_SIZE (types); i++)
    {
      encoding->table.entry_bits = types[i].bits;
      encoding->table.is_signed = types[i].is_signed;
      if (fill_entries (encoding, output.results))
        return fill_sentinels (encoding) ? encoding : nullptr;
    }
  return nullptr;
}
