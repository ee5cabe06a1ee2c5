/* Builds the gates of a function, in three stages:

   1. Each PHI gets a gamma, mu or eta.
   2. Each name that is used outside the loop that defines it gets an eta.
   3. Each loop gets its exit condition.

   Invariant: a gate or exit condition that reads a test from the last
   iteration of a loop lists that loop in exited_loops.  Thinning can drop the
   loop's other exit tests, although they decide which iteration is last.  */

#include "gsa/analysis.h"
#include "gsa/verify.h"
#include "ir/query/branch.h"
#include "ir/query/cfg.h"
#include "ir/query/instruction.h"
#include "ir/query/value.h"
#include "ir/query/variable.h"
#include "support/host.h"

struct edge_list
{
  struct graph_edge *edge;
  struct edge_list *next;
};

struct loop_record
{
  struct gsa_loop loop;
  struct edge_list *exits;
  unsigned exit_count;
  bool is_pending; /* The loop is in pending_loops.  */
};

struct loop_list
{
  const struct graph_block *header;
  struct loop_list *next;
};

struct construction
{
  struct analysis *analysis;
  struct graph *graph;
  struct decision_builder *builder;
  const struct gsa_expr **leaves;
  struct loop_record **loops; /* By the order of the header.  */
  /* The exited_loops that are being collected.  */
  struct loop_record **pending_loops;
  unsigned pending_count;
  struct loop_list **eta_loops;        /* By name: the loops of its etas.  */
  const struct graph_block *use_block; /* For record_use.  */
};

static struct gsa_gate *
add_gate (struct construction *state, struct gsa_gate gate)
{
  struct analysis *analysis = state->analysis;
  struct gsa_gate *added
      = obstack_copy (&state->graph->arena, &gate, sizeof gate);
  obstack_ptr_grow (&analysis->gate_list, added);
  analysis->public.gate_count++;
  return added;
}

/* Return the outermost loop, from INNERMOST outwards, that does not contain
   BLOCK; null if there is none.  */

static const struct graph_block *
find_outermost_exited_loop (const struct graph_block *innermost,
                            const struct graph_block *block)
{
  const struct graph_block *exited = nullptr;
  for (const struct graph_block *loop = innermost;
       loop && !loop_contains (loop, block); loop = loop->outer_loop)
    exited = loop;
  return exited;
}

/* Return the block that defines VALUE, or null if no statement does.  */

static const struct graph_block *
get_definition_block (const struct construction *state, ir_value value)
{
  ir_stmt definition = ir_get_definition (value);
  return definition && ir_get_block (definition)
             ? find_graph_block (state->graph, ir_get_block (definition))
             : nullptr;
}

/* Create the record of each loop, with its exit edges.  */

static void
create_loop_records (struct construction *state)
{
  struct graph *graph = state->graph;
  state->loops
      = ARENA_NEW (&graph->arena, struct loop_record *, graph->block_count);
  state->pending_loops
      = ARENA_NEW (&graph->arena, struct loop_record *, graph->block_count);
  const struct gsa_loop **loops
      = ARENA_NEW (&graph->arena, const struct gsa_loop *, graph->block_count);
  unsigned count = 0;
  for (unsigned i = 0; i < graph->block_count; i++)
    if (is_loop_header (&graph->blocks[i]))
      {
        state->loops[i] = ARENA_NEW (&graph->arena, struct loop_record, 1);
        state->loops[i]->loop.header = graph->blocks[i].ir;
        loops[count++] = &state->loops[i]->loop;
      }
  state->analysis->public.loops = (struct gsa_loop_list){ count, loops };

  for (struct graph_edge *edge = graph->edges + graph->edge_count;
       edge-- > graph->edges;)
    for (const struct graph_block *loop = edge->source->loop;
         loop && !loop_contains (loop, edge->dest); loop = loop->outer_loop)
      {
        struct loop_record *record = state->loops[loop->order];
        struct edge_list *exit
            = ARENA_NEW (&state->builder->arena, struct edge_list, 1);
        *exit = (struct edge_list){ edge, record->exits };
        record->exits = exit;
        record->exit_count++;
      }
}

static void
add_pending_loop (struct construction *state, const struct graph_block *header)
{
  struct loop_record *record = state->loops[header->order];
  if (!record->is_pending)
    state->pending_loops[state->pending_count++] = record;
  record->is_pending = true;
}

/* Add the loops that contain SOURCE, which may be null, but not USE_BLOCK to
   the pending loops.  If there were none, the outermost becomes the first.  */

static void
add_loops_between (struct construction *state,
                   const struct graph_block *source,
                   const struct graph_block *use_block)
{
  if (!source || !source->loop || loop_contains (source->loop, use_block))
    return;
  if (!state->pending_count)
    add_pending_loop (state,
                      find_outermost_exited_loop (source->loop, use_block));
  for (const struct graph_block *loop = source->loop;
       loop && !loop_contains (loop, use_block); loop = loop->outer_loop)
    add_pending_loop (state, loop);
}

/* Add the loops whose last iteration the tests of ROOT read when it is
   evaluated in USE_BLOCK.  With INCLUDES_LEAVES, also those that its leaves
   read, provided that any loop is pending then.  */

static void
add_exited_loops (struct construction *state, const struct gsa_expr *root,
                  const struct graph_block *use_block, bool includes_leaves)
{
  if (!state->graph->has_loops)
    return;
  struct expr_pool *pool = &state->analysis->pool;
  clear_expr_marks (pool);
  struct expr_list list = collect_unmarked_exprs (pool, root);
  for (unsigned i = list.count; i-- > 0;)
    {
      const struct gsa_expr *expr = list.exprs[i];
      if (expr->by_arrival)
        for (unsigned j = 0; j < expr->arm_count; j++)
          add_loops_between (
              state,
              find_graph_block (
                  state->graph,
                  ir_describe_edge (expr->arms[j].guard->edge).source),
              use_block);
      else if (is_decision (expr))
        add_loops_between (state, find_graph_block (state->graph, expr->block),
                           use_block);
    }
  if (includes_leaves && state->pending_count)
    for (unsigned i = 0; i < list.count; i++)
      if (list.exprs[i]->value)
        add_loops_between (state,
                           get_definition_block (state, list.exprs[i]->value),
                           use_block);
}

static struct gsa_loop_list
take_pending_loops (struct construction *state)
{
  unsigned count = state->pending_count;
  const struct gsa_loop **loops
      = ARENA_NEW (&state->graph->arena, const struct gsa_loop *, count);
  for (unsigned i = 0; i < count; i++)
    {
      loops[i] = &state->pending_loops[i]->loop;
      state->pending_loops[i]->is_pending = false;
    }
  state->pending_count = 0;
  return (struct gsa_loop_list){ count, loops };
}

static void
add_exit_condition (struct construction *state,
                    const struct graph_block *header)
{
  struct loop_record *record = state->loops[header->order];
  struct expr_pool *pool = &state->analysis->pool;
  struct graph_edge **edges
      = ARENA_NEW (&state->builder->arena, struct graph_edge *,
                   record->exit_count + header->pred_count);
  unsigned count = 0;
  for (const struct edge_list *exit = record->exits; exit; exit = exit->next)
    {
      state->leaves[count] = get_exit_expr (pool, exit->edge->ir);
      edges[count++] = exit->edge;
    }
  for (unsigned i = 0; i < header->pred_count; i++)
    if (header->preds[i]->is_back)
      {
        state->leaves[count] = get_continue_expr (pool);
        edges[count++] = header->preds[i];
      }
  struct decision_dag decision_dag = build_decision_dag (
      state->builder, (struct target_edges){ header, edges, count },
      state->analysis->public.is_thinned);
  record->loop.exit = instantiate_decision_dag (state->builder, &decision_dag,
                                                state->leaves, pool);
  add_exited_loops (state, record->loop.exit, header, false);
  record->loop.exited_loops = take_pending_loops (state);
}

static const struct gsa_expr *
instantiate_for_phi (struct construction *state, ir_stmt phi,
                     const struct decision_dag *decision_dag)
{
  struct expr_pool *pool = &state->analysis->pool;
  for (unsigned i = 0; i < decision_dag->targets.count; i++)
    state->leaves[i] = get_value_expr (
        pool, ir_get_phi_argument (phi, decision_dag->targets.edges[i]->ir));
  return instantiate_decision_dag (state->builder, decision_dag, state->leaves,
                                   pool);
}

/* Return a loop that has an exit edge to BLOCK, or null.  */

static const struct graph_block *
find_loop_exited_into (const struct graph_block *block)
{
  const struct graph_block *exited = nullptr;
  for (unsigned i = 0; i < block->pred_count && !exited; i++)
    exited = find_outermost_exited_loop (block->preds[i]->source->loop, block);
  return is_loop_header (block) ? nullptr : exited;
}

static void
add_phi_gates (struct construction *state, const struct graph_block *block)
{
  struct decision_builder *builder = state->builder;
  bool thinned = state->analysis->public.is_thinned;
  struct target_edges entries = get_incoming_edges (builder, block, false);
  struct decision_dag forward = build_decision_dag (builder, entries, thinned);
  struct decision_dag backward = { 0 };
  if (is_loop_header (block))
    backward = build_decision_dag (
        builder, get_incoming_edges (builder, block, true), thinned);
  const struct graph_block *exited = find_loop_exited_into (block);

  for (ir_stmt phi = ir_get_first_phi (block->ir); phi;
       phi = ir_get_next_phi (phi))
    {
      struct gsa_gate gate
          = { .kind = backward.root ? GSA_MU : GSA_GAMMA,
              .phi = phi,
              .value = ir_get_phi_name (phi),
              .block = block->ir,
              .root = instantiate_for_phi (state, phi, &forward),
              .obstacle = "it has not been examined" };
      if (exited)
        add_pending_loop (state, exited);
      add_exited_loops (state, gate.root, block, gate.kind != GSA_MU);
      if (gate.kind == GSA_MU)
        {
          gate.next = instantiate_for_phi (state, phi, &backward);
          add_exited_loops (state, gate.next, block, false);
        }
      gate.exited_loops = take_pending_loops (state);
      if (gate.kind != GSA_MU && gate.exited_loops.count)
        {
          gate.kind = GSA_ETA;
          gate.loop = gate.exited_loops.loops[0];
        }
      gate.is_virtual = ir_is_virtual (gate.value);
      gate.is_opaque = gate.root->has_opaque_guard
                       || (gate.next && gate.next->has_opaque_guard);
      state->analysis->phi_gates[ir_get_name_index (gate.value)]
          = add_gate (state, gate);
    }
}

/* Give NAME an eta for the loop of HEADER, unless it has one.  */

static void
add_eta (struct construction *state, ir_value name,
         const struct graph_block *header)
{
  struct loop_list **list = &state->eta_loops[ir_get_name_index (name)];
  for (; *list; list = &(*list)->next)
    if ((*list)->header == header)
      return;
  *list = ARENA_NEW (&state->builder->arena, struct loop_list, 1);
  (*list)->header = header;

  const struct graph_block *definition = get_definition_block (state, name);
  ASSERT (loop_contains (header, definition));
  add_pending_loop (state, header);
  for (const struct graph_block *loop = definition->loop; loop != header;
       loop = loop->outer_loop)
    add_pending_loop (state, loop);
  add_gate (state, (struct gsa_gate){
                       .kind = GSA_ETA,
                       .value = name,
                       .block = definition->ir,
                       .root = get_value_expr (&state->analysis->pool, name),
                       .loop = &state->loops[header->order]->loop,
                       .exited_loops = take_pending_loops (state),
                       .is_virtual = ir_is_virtual (name),
                       .obstacle = "it has no PHI to replace" });
}

static void
record_use (ir_value name, void *data)
{
  struct construction *state = data;
  const struct graph_block *definition = get_definition_block (state, name);
  const struct graph_block *exited
      = definition
            ? find_outermost_exited_loop (definition->loop, state->use_block)
            : nullptr;
  if (exited)
    add_eta (state, name, exited);
}

/* A PHI uses its argument on the edge.  If that edge exits the loop of which
   the PHI is an eta, the argument needs no eta of its own.  */

static void
record_phi_uses (struct construction *state, const struct graph_block *block,
                 ir_stmt phi)
{
  const struct gsa_loop *own
      = state->analysis->phi_gates[ir_get_name_index (ir_get_phi_name (phi))]
            ->loop;
  for (unsigned i = 0; i < block->pred_count; i++)
    {
      const struct graph_edge *edge = block->preds[i];
      ir_value name = ir_get_phi_argument (phi, edge->ir);
      const struct graph_block *definition
          = get_definition_block (state, name);
      if (!definition)
        continue;
      const struct graph_block *before
          = find_outermost_exited_loop (definition->loop, edge->source);
      const struct graph_block *after
          = find_outermost_exited_loop (definition->loop, block);
      if (after && after != before && !(own && own->header == after->ir))
        add_eta (state, name, after);
      else if (before)
        add_eta (state, name, before);
    }
}

static void
add_etas (struct construction *state)
{
  state->eta_loops = ARENA_NEW (&state->builder->arena, struct loop_list *,
                                ir_get_name_limit ());
  for (unsigned i = 0; i < state->graph->block_count; i++)
    {
      const struct graph_block *block = state->use_block
          = &state->graph->blocks[i];
      for (ir_stmt phi = ir_get_first_phi (block->ir); phi;
           phi = ir_get_next_phi (phi))
        record_phi_uses (state, block, phi);
      for (ir_stmt stmt = ir_get_first_instruction (block->ir); stmt;
           stmt = ir_get_next_instruction (stmt))
        {
          ir_visit_names (stmt, record_use, state);
          if (ir_get_memory_input (stmt))
            record_use (ir_get_memory_input (stmt), state);
        }
    }
}

struct analysis *
build_gated_ssa (bool thinned)
{
  struct analysis *analysis = XCNEW (struct analysis);
  struct graph *graph = &analysis->graph;
  init_graph (graph);
  init_decision_builder (&analysis->builder, graph);
  init_expr_pool (&analysis->pool);
  init_expr_pool (&analysis->path_pool);
  init_arena (&analysis->gate_list);
  analysis->public.is_thinned = thinned;
  analysis->dependence
      = (struct dependence){ .graph = graph, .max_edges_per_branch = 1 };
  analysis->name_limit = ir_get_name_limit ();
  analysis->phi_gates = ARENA_NEW (&graph->arena, const struct gsa_gate *,
                                   analysis->name_limit);

  struct construction state
      = { .analysis = analysis,
          .graph = graph,
          .builder = &analysis->builder,
          .leaves = ARENA_NEW (&graph->arena, const struct gsa_expr *,
                               graph->edge_count) };
  if (graph->has_loops)
    create_loop_records (&state);
  ir_block *blocks = ARENA_NEW (&graph->arena, ir_block, graph->block_count);
  for (unsigned i = 0; i < graph->block_count; i++)
    {
      blocks[i] = graph->blocks[i].ir;
      if (ir_get_first_phi (blocks[i]))
        add_phi_gates (&state, &graph->blocks[i]);
    }
  if (graph->has_loops)
    add_etas (&state);
  for (unsigned i = 0; i < graph->block_count; i++)
    if (is_loop_header (&graph->blocks[i]))
      add_exit_condition (&state, &graph->blocks[i]);

  analysis->public.block_count = graph->block_count;
  analysis->public.blocks = blocks;
  analysis->public.gates = obstack_finish (&analysis->gate_list);
  analysis->public.expr_count = analysis->pool.count;
  analysis->public.exprs = analysis->pool.exprs;
  if (ir_get_optimization ().is_checking)
    verify_gates (&analysis->public, graph, &analysis->pool);
  return analysis;
}

void
destroy_gated_ssa (struct analysis *analysis)
{
  destroy_arena (&analysis->gate_list);
  destroy_expr_pool (&analysis->pool);
  destroy_expr_pool (&analysis->path_pool);
  destroy_decision_builder (&analysis->builder);
  destroy_graph (&analysis->graph);
  free (analysis);
}
