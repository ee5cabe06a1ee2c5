/* A filter iterator searches for the next element in an inner loop, so its
   predicate is a loop exit.  Flattening the two loops makes it a branch that
   can be converted.  The first iteration is peeled, as it has no search.

                                           body (p);
     do {                                  if (++p != end)
       body (p);                             do {
       if (++p != end)                         if (predicate (p))
         while (!predicate (p)        =>         body (p), ++p;
                && ++p != end);                else
     } while (p != end);                         ++p;
                                             } while (p != end);

   Three branches test the position against the limit: the guard of the inner
   loop, its latch, and the latch of the outer loop.  The first two are merged,
   and they decide the third.  All other statements execute in their original
   order, and with their original operands.  */

#include "if-convert/filter.h"
#include "driver/driver.h"
#include "emit/store-warnings.h"
#include "driver/options.h"
#include "if-convert/predict.h"
#include "if-convert/relation.h"
#include "ir/edit/cfg.h"
#include "ir/edit/emit.h"
#include "ir/edit/loop.h"
#include "ir/edit/memory.h"
#include "ir/edit/path.h"
#include "ir/query/branch.h"
#include "ir/query/cfg.h"
#include "ir/query/loop.h"
#include "ir/query/statement.h"
#include "ir/query/value.h"
#include "legality/speculation.h"

/* Of both loops.  A larger region would not be converted.  */
constexpr int MAX_FILTER_INSTRUCTIONS = 48;
/* The search stays the fall-through path, as it was a loop of its own.  */
constexpr double MATCH_PROBABILITY = 0.25;

constexpr size_t MAX_FILTER_COUNT = 8;

/* The final statements of the search headers of the current function.  */
static ir_stmt predicates[MAX_FILTER_COUNT];
static size_t predicate_count;

/* An edge is taken exactly if "POSITION RELATION LIMIT".  */
struct limit_test
{
  ir_value position, limit;
  unsigned relation;
};

struct filter_loop
{
  const struct loop_body *body;     /* Of the outer loop.  */
  const struct graph_block *search; /* The header of the inner loop.  */
  const struct graph_block *latch;  /* Of the outer loop.  */
  /* From the guard and from the inner latch: to SEARCH, and to LATCH.  */
  const struct graph_edge *search_edges[2], *limit_edges[2];
  /* The other edges to LATCH, on which the predicate holds.  */
  LIST (const struct graph_edge *) match_edges;
  /* For the outer loop to continue: the relation of a position to the limit,
     and that position, which a PHI of SEARCH defines.  */
  struct limit_test test;
  ir_value position;
  ir_edge entry_edge; /* Set when the plan is applied.  */
};

/* Return the condition of EDGE, with its operand SIDE as the position.  The
   relation is 0 unless it compares integers or pointers.  */

static struct limit_test
describe_limit_test (const struct graph_edge *edge, int side)
{
  enum ir_edge_condition kind = edge->source->succ_count == 2
                                    ? ir_get_edge_condition (edge->ir)
                                    : IR_IF_UNKNOWN;
  ir_stmt branch = ir_get_final_stmt (edge->source->ir);
  unsigned relation = kind <= IR_IF_FALSE ? ir_get_relation_mask (branch) : 0;
  if (!relation)
    return (struct limit_test){};
  relation ^= kind == IR_IF_TRUE ? 0 : ALL_RELATIONS;
  struct ir_operation operation = ir_describe_operation (branch);
  return (struct limit_test){ operation.operands[side],
                              operation.operands[!side],
                              side ? swap_relation (relation) : relation };
}

/* Return true if EDGE is taken exactly if POSITION passes TEST.  */

static bool
has_limit_test (const struct graph_edge *edge, struct limit_test test,
                ir_value position)
{
  for (int side = 0; side < 2; side++)
    {
      struct limit_test own = describe_limit_test (edge, side);
      if (own.relation == test.relation && own.position == position
          && ir_are_equal_values (own.limit, test.limit))
        return true;
    }
  return false;
}

/* Return the PHI of BLOCK that defines VALUE, or null.  */

static ir_stmt
find_phi (const struct graph_block *block, ir_value value)
{
  ir_stmt phi = ir_get_definition (value);
  return phi && ir_is_phi (phi) && ir_get_block (phi) == block->ir ? phi
                                                                   : nullptr;
}

/* Complete FILTER and return true if its outer loop, which continues on TEST,
   exits after each of its LIMIT_EDGES and after none of its MATCH_EDGES.  */

static bool
match_tests (struct filter_loop *filter, struct limit_test test)
{
  filter->test = test;
  ir_stmt phi
      = test.relation ? find_phi (filter->latch, test.position) : nullptr;
  if (!phi || is_defined_in_body (filter->body, test.limit))
    return false;
  FOR_EACH (const struct graph_edge, match, filter->match_edges)
    {
      filter->position = ir_get_phi_argument (phi, match->ir);
      ir_stmt position_phi = find_phi (filter->search, filter->position);
      if (!position_phi)
        return false;
      for (int i = 0; i < 2; i++)
        {
          ir_value next = ir_get_phi_argument (position_phi,
                                               filter->search_edges[i]->ir);
          ir_value last
              = ir_get_phi_argument (phi, filter->limit_edges[i]->ir);
          /* After an equality, GCC may have substituted the limit.  */
          bool is_limit = !(test.relation & IR_RELATION_EQUAL)
                          && ir_are_equal_values (last, test.limit);
          if (!has_limit_test (filter->search_edges[i], test, next)
              || (last != next && !is_limit))
            return false;
        }
    }
  return true;
}

/* Set the blocks and edges of FILTER from its BODY, and return true if they
   have the expected structure.  */

static bool
match_structure (struct filter_loop *filter)
{
  const struct loop_body *body = filter->body;
  const struct graph_block *latch = filter->latch = body->back_edge->source;
  FOR_EACH (const struct graph_block, block, body->blocks)
    {
      if (is_loop_header (block) && block != body->header)
        {
          if (filter->search)
            return false;
          filter->search = block;
        }
      if (is_irreducible (block))
        return false;
      for (unsigned i = 0; i < block->succ_count && block != latch; i++)
        if (!loop_contains (body->header, block->succs[i].dest))
          return false;
    }
  const struct graph_block *search = filter->search;
  if (!search || search->pred_count != 2 || latch->loop != body->header)
    return false;
  for (int i = 0; i < 2; i++)
    {
      const struct graph_edge *edge = search->preds[i];
      if (edge->source->succ_count != 2
          || get_other_edge (edge)->dest != latch)
        return false;
      filter->search_edges[edge->is_back] = edge;
      filter->limit_edges[edge->is_back] = get_other_edge (edge);
    }
  FOR_EACH (const struct graph_block, block, body->blocks)
    for (const struct graph_edge *edge = block->succs;
         edge < block->succs + block->succ_count; edge++)
      if (edge->dest != latch)
        {
          if (block->loop == search && edge->dest->loop != search)
            return false;
        }
      else if (edge != filter->limit_edges[0]
               && edge != filter->limit_edges[1])
        {
          if (block->loop != search || block->succ_count != 2)
            return false;
          APPEND (filter->match_edges, edge);
        }
  return filter->match_edges.count;
}

/* Return true if BODY has no statement that would keep a region from being
   converted.  */

static bool
has_convertible_stmts (const struct function_context *context,
                       const struct loop_body *body)
{
  FOR_EACH_BODY_STMT (entry, body)
    if (entry->operation.opcode != IR_OP_PHI)
      {
        struct ir_effects effects = ir_describe_effects (entry->stmt);
        if (effects.is_call || effects.has_side_effects || effects.may_throw)
          return false;
      }
    else if (check_select_operand (context, entry->operation.result))
      return false;
  return true;
}

/* Return true if the flattened loop of FILTER is likely to be sampled: its
   position has a constant step, and its predicate depends on data and has no
   hint.  A vectorized search is faster than that loop if matches are rare.  */

static bool
is_worth_flattening (const struct function_context *context,
                     const struct filter_loop *filter)
{
  struct ir_operation step = describe_definition (ir_get_phi_argument (
      ir_get_definition (filter->position), filter->search_edges[1]->ir));
  if (step.opcode != IR_OP_ADD || ir_get_name_index (step.operands[1])
      || (context->properties.vectorizes_loops
          && ir_may_vectorize_searches ()))
    return false;
  FOR_EACH (const struct graph_edge, match, filter->match_edges)
    if (may_mispredict_branch (filter->body, match->source))
      return true;
  return false;
}

/* A cheap test that BLOCK may be the latch of the outer loop.  */

static bool
may_be_filter_latch (ir_block block)
{
  if (ir_get_pred_count (block) < 3 || !ir_get_first_phi (block))
    return false;
  unsigned depth = ir_describe_block (block).loop_depth, exit_count = 0;
  for (unsigned i = 0; depth && i < ir_get_pred_count (block); i++)
    exit_count
        += ir_describe_block (ir_describe_edge (ir_get_pred (block, i)).source)
               .loop_depth
           > depth;
  return exit_count > 1;
}

static bool
is_applicable (const struct function_context *context)
{
  return ir_has_nested_loops () && !context->properties.for_size
         && !context->properties.returns_twice
         && !context->properties.has_abnormal_edges
         && ir_has_branch (may_be_filter_latch);
}

static void
analyze_loops (const struct function_context *context, struct plan_list *plans)
{
  struct graph *graph = get_graph (context);
  for (const struct graph_edge *edge = graph->edges;
       edge < graph->edges + graph->edge_count
       && plans->count < MAX_FILTER_COUNT;
       edge++)
    {
      if (!edge->is_back || !may_be_filter_latch (edge->source->ir)
          || edge->dest->pred_count != 2 || ir_is_block_cold (edge->dest->ir))
        continue;
      struct filter_loop *filter = POOL_NEW (struct filter_loop, 1);
      filter->body = read_loop_body (graph, edge->dest);
      if (filter->body && filter->body->back_edge
          && filter->body->instruction_count <= MAX_FILTER_INSTRUCTIONS
          && match_structure (filter)
          && has_convertible_stmts (context, filter->body)
          && (match_tests (filter, describe_limit_test (edge, 0))
              || match_tests (filter, describe_limit_test (edge, 1)))
          && is_worth_flattening (context, filter)
          && ir_can_copy_loop (edge->dest->ir)
          && ir_can_copy_loop (filter->search->ir))
        APPEND (*plans,
                (struct transform_plan){
                    .data = filter,
                    .remark = "search loop merged with the enclosing loop, so "
                              "that its predicate can be converted",
                    .stmt = ir_get_final_stmt (
                        filter->match_edges.at[0]->source->ir) });
    }
}

/* Replace GCC's guess that the search has many iterations for each match.  */

static void
estimate_profile (ir_editor editor, const struct filter_loop *filter)
{
  double outer = ir_describe_block (filter->body->header->ir).frequency,
         inner = ir_describe_block (filter->search->ir).frequency;
  FOR_EACH (const struct graph_block, block, filter->body->blocks)
    if (block->loop != filter->search)
      ir_scale_profile (editor, block->ir, MATCH_PROBABILITY);
    else if (outer > 0 && inner > outer)
      ir_scale_profile (editor, block->ir, outer / inner);
  FOR_EACH (const struct graph_edge, match, filter->match_edges)
    ir_set_branch_probability (editor, match->ir, MATCH_PROBABILITY);
  const struct graph_block *step = filter->search_edges[1]->source;
  for (unsigned i = 0; i < step->pred_count; i++)
    if (step->preds[i]->source->succ_count == 2)
      ir_set_branch_probability (editor, step->preds[i]->ir,
                                 1 - MATCH_PROBABILITY);
}

/* Scalar replacement may have made several PHIs for the position of FILTER.
   Replace the others by copies, so that both arms advance one variable.  */

static void
merge_position_phis (ir_editor editor, const struct filter_loop *filter)
{
  ir_stmt position_phi = ir_get_definition (filter->position);
  for (ir_stmt phi = ir_get_first_phi (filter->search->ir), next; phi;
       phi = next)
    {
      next = ir_get_next_phi (phi);
      if (phi != position_phi
          && ir_get_input (phi, 0) == ir_get_input (position_phi, 0)
          && ir_get_input (phi, 1) == ir_get_input (position_phi, 1))
        {
          ir_insert_at_start (editor, filter->search->ir);
          ir_replace_phi_by (editor, phi, filter->position);
        }
    }
}

/* Make a copy of the blocks of FILTER outside its search execute the first
   iteration.  Return the copy of the latch, which always exits.  */

static ir_block
peel_first_iteration (ir_editor editor, const struct filter_loop *filter)
{
  LIST (ir_block) blocks = {};
  FOR_EACH (const struct graph_block, block, filter->body->blocks)
    {
      suppress_store_warnings (editor, block->ir);
      if (block->loop != filter->search && block != filter->latch)
        APPEND (blocks, block->ir);
    }
  APPEND (blocks, filter->latch->ir);
  ir_block *copies = POOL_NEW (ir_block, blocks.count);
  ir_peel_blocks (editor, filter->entry_edge, blocks.at, blocks.count, copies);
  ir_block last = copies[blocks.count - 1];
  bool is_first_back
      = ir_describe_edge (ir_get_succ (last, 0)).dest == copies[0];
  ir_remove_branch (editor, ir_get_succ (last, is_first_back));
  return last;
}

/* Give the guard and the inner latch of FILTER one test of the limit, which
   exits to LAST, a copy of the outer latch, with EXIT_PROBABILITY.  */

static void
merge_limit_tests (ir_editor editor, const struct filter_loop *filter,
                   ir_block last, double exit_probability)
{
  LIST (ir_decl) arguments = {};
  for (ir_stmt phi = ir_get_first_stmt (filter->latch->ir); ir_is_phi (phi);
       phi = ir_get_next_stmt (phi))
    {
      ir_decl argument = ir_create_register (
          editor, ir_get_type (ir_get_phi_name (phi)), "last");
      APPEND (arguments, argument);
      for (int i = 0; i < 2; i++)
        {
          const struct graph_edge *edge = filter->limit_edges[i];
          ir_insert_before (editor, ir_get_final_stmt (edge->source->ir));
          ir_emit_set (editor, argument, ir_get_phi_argument (phi, edge->ir));
        }
    }
  ir_edge search_edges[2];
  for (int i = 0; i < 2; i++)
    {
      search_edges[i] = filter->search_edges[i]->ir;
      ir_remove_branch (editor, search_edges[i]);
    }
  ir_edge path = ir_join_edges (editor, search_edges, 2);
  ir_insert_on_path (editor, path);
  ir_value exits = emit_relation (
      editor, filter->test.relation ^ ALL_RELATIONS,
      ir_get_phi_argument (ir_get_definition (filter->position), path),
      filter->test.limit);
  ir_edge exit_edge
      = ir_add_side_exit (editor, path, exits, last, exit_probability);
  ir_insert_on_path (editor, exit_edge);
  ir_copy_phi_arguments (editor, exit_edge, ir_get_pred (last, 0));
  ir_stmt phi = ir_get_first_stmt (last);
  for (size_t i = 0; i < arguments.count; i++, phi = ir_get_next_stmt (phi))
    ir_set_phi_value (editor, ir_get_phi_name (phi), exit_edge,
                      ir_emit_get (editor, arguments.at[i]));
}

static void
flatten_loops (ir_editor editor, const struct function_context *,
               const struct plan_list *plans)
{
  /* First, as the exit of one loop may be the entry of the next.  */
  FOR_EACH_PLAN (struct filter_loop, filter, plans)
    {
      struct graph_edge **preds = filter->body->header->preds;
      filter->entry_edge
          = ir_split_edge (editor, preds[preds[0]->is_back]->ir);
    }
  FOR_EACH_PLAN (const struct filter_loop, filter, plans)
    {
      predicates[predicate_count++] = ir_get_final_stmt (filter->search->ir);
      merge_position_phis (editor, filter);
      if (!ir_has_profile ())
        estimate_profile (editor, filter);
      double entries
          = ir_describe_block (ir_describe_edge (filter->entry_edge).source)
                .frequency,
          iterations = ir_describe_block (filter->search->ir).frequency;
      ir_block last = peel_first_iteration (editor, filter);
      merge_limit_tests (
          editor, filter, last,
          entries > 0 && iterations > entries ? entries / iterations : 0.5);
      ir_remove_branch (editor, filter->body->back_edge->ir);
    }
  /* The body usually loads again what the predicate has loaded.  */
  ir_eliminate_redundancies (editor);
}

void
flatten_filter_loops (void)
{
  static const struct transform transform = { .id = TRANSFORM_FLATTEN,
                                              .is_applicable = is_applicable,
                                              .analyze = analyze_loops,
                                              .apply = flatten_loops,
                                              .commit = COMMIT_NOTHING };
  predicate_count = 0;
  if (options.gsa_replace_phis && get_lowering_mode () == GSA_LOWER_PROFITABLE)
    run_standalone_transform (&transform, nullptr);
}

bool
is_filter_predicate (ir_block block)
{
  for (size_t i = 0; i < predicate_count; i++)
    if (predicates[i] == ir_get_final_stmt (block))
      return true;
  return false;
}
