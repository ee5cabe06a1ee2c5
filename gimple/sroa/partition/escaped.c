/* Register promotion of a variable whose address escapes.

     s.n = 0;                        n = 0;
     loop: s.n++;                    loop: n++;
           if (rare) report (&s);          if (rare) { s.n = n;
                                                       report (&s);
                                                       n = s.n; }

   Once the address is captured, every statement that the alias oracle cannot
   exclude requires memory too.  Another thread may then read the variable, so
   a write-back is legal only if this thread has stored on every path since the
   last such statement.  Other partitions write through.  */

#include "sroa/partition/escaped.h"
#include "ir/query/alias.h"
#include "ir/query/cfg.h"
#include "sroa/partition/lookup.h"
#include "sroa/slice/pointers.h"
#include "sroa/slice/slices.h"
#include "sroa/slice/tables.h"

/* The slices of one variable by block, and a state for each block's start.  */
struct dataflow
{
  struct variable *variable;
  ir_block *order;
  unsigned block_count;
  size_t *first, *last;
  struct state *states;
};

struct state
{
  bool is_reached, is_captured;
  uint64_t may_be_dirty, must_be_dirty;
};

typedef void transfer_function (struct slice *slice, struct state *state,
                                void *data);

bool
is_escaped_promotion_profitable (const struct variable *variable)
{
  double direct = 0, indirect = 0, max_weight = 0;
  FOR_EACH (const struct slice, slice, variable->slices)
    {
      double weight = slice->use->weight;
      if (slice->kind == SLICE_SCALAR)
        {
          direct += weight;
          max_weight = weight > max_weight ? weight : max_weight;
        }
      else if (slice->memory_use == USE_CALL && slice->writes)
        indirect += weight;
    }
  /* Outside loops, GCC's redundancy elimination already does as well.  */
  return max_weight > 2 && direct > 2 * indirect;
}

/* Merge the state FROM into INTO.  Return true if INTO changed.  */

static bool
join_states (struct state *into, const struct state *from)
{
  struct state joined = *from;
  if (into->is_reached)
    {
      joined.is_captured |= into->is_captured;
      joined.may_be_dirty |= into->may_be_dirty;
      joined.must_be_dirty &= into->must_be_dirty;
    }
  bool changed = !into->is_reached || joined.is_captured != into->is_captured
                 || joined.may_be_dirty != into->may_be_dirty
                 || joined.must_be_dirty != into->must_be_dirty;
  *into = joined;
  return changed;
}

/* Run TRANSFER with DATA forward over VARIABLE's slices to a fixed point.  */

static struct dataflow
solve_dataflow (struct variable *variable, transfer_function *transfer,
                void *data)
{
  unsigned limit = ir_get_block_limit ();
  struct dataflow dataflow = { variable,
                               POOL_NEW (ir_block, limit),
                               0,
                               POOL_NEW (size_t, limit),
                               POOL_NEW (size_t, limit),
                               POOL_NEW (struct state, limit) };
  dataflow.block_count = ir_get_reverse_postorder (dataflow.order);
  for (size_t i = 0; i < variable->slices.count; i++)
    if (variable->slices.at[i]->use->block)
      {
        unsigned index
            = ir_get_block_index (variable->slices.at[i]->use->block);
        if (dataflow.last[index] == 0)
          dataflow.first[index] = i;
        dataflow.last[index] = i + 1;
      }

  dataflow.states[ir_get_block_index (dataflow.order[0])].is_reached = true;
  for (bool changed = true; changed;)
    {
      changed = false;
      for (unsigned i = 0; i < dataflow.block_count; i++)
        {
          ir_block block = dataflow.order[i];
          unsigned index = ir_get_block_index (block);
          struct state state = dataflow.states[index];
          for (size_t j = dataflow.first[index]; j < dataflow.last[index]; j++)
            transfer (variable->slices.at[j], &state, data);
          for (unsigned j = 0; j < ir_get_succ_count (block); j++)
            changed |= join_states (
                &dataflow.states[ir_get_block_index (
                    ir_describe_edge (ir_get_succ (block, j)).dest)],
                &state);
        }
    }
  return dataflow;
}

/* The transfer function for escapes.  A capture outlasts the variable's scope:
   if GCC has duplicated the scope, the second lifetime may reuse the address
   that the first one stored.  */

static void
track_capture (struct slice *slice, struct state *state, void *data)
{
  (void)data;
  slice->is_shared = state->is_captured;
  state->is_captured |= slice->captures;
}

/* Return true if REF may access VARIABLE through an untracked pointer.  */

static bool
may_alias_variable (struct scan *scan, const struct ir_ref *ref,
                    const struct variable *variable)
{
  if (!ref->source)
    return false;
  struct targets targets;
  find_targets (scan, ref, &targets);
  struct ir_ref whole = ir_get_variable_ref (variable->decl);
  return targets.has_unknown_target && ir_may_overlap (ref, &whole);
}

/* Turn *OPERAND into a memory slice if it belongs to VARIABLE: the other side
   of its copy may alias it.  */

static void
require_memory (struct slice **operand, const struct variable *variable)
{
  if (!*operand || (*operand)->variable != variable)
    return;
  (*operand)->kind = SLICE_MEMORY;
  (*operand)->memory_use = USE_ALIAS;
  *operand = nullptr;
}

/* Add a memory slice if STMT may access VARIABLE through its escaped
   address.  */

static void
check_statement (struct scan *scan, struct variable *variable, ir_stmt stmt)
{
  bool reads = ir_stmt_may_read (stmt, variable->decl);
  bool writes = ir_stmt_may_write (stmt, variable->decl);
  if (!reads && !writes)
    return;
  struct use *use = get_use (scan, stmt);
  if (use->info.kind != IR_CALL && use->info.kind != IR_OTHER)
    {
      if (!may_alias_variable (scan, &use->info.to, variable)
          && !may_alias_variable (scan, &use->info.from, variable))
        return;
      require_memory (&use->to, variable);
      require_memory (&use->from, variable);
    }
  struct slice *slice = add_memory_slice (variable, use, USE_ALIAS);
  slice->reads = reads;
  slice->writes = writes;
  slice->is_shared = true;
}

void
add_alias_slices (struct scan *scan, struct variable *variable)
{
  struct dataflow dataflow = solve_dataflow (variable, track_capture, nullptr);
  for (unsigned i = 0; i < dataflow.block_count; i++)
    {
      unsigned index = ir_get_block_index (dataflow.order[i]);
      struct state state = dataflow.states[index];
      size_t next = dataflow.first[index];
      if (!state.is_captured && next == dataflow.last[index])
        continue;
      for (ir_stmt stmt = ir_get_first_stmt (dataflow.order[i]); stmt;
           stmt = ir_get_next_stmt (stmt))
        {
          if (state.is_captured && !ir_is_phi (stmt))
            check_statement (scan, variable, stmt);
          for (; next < dataflow.last[index]
                 && variable->slices.at[next]->use->stmt == stmt;
               next++)
            track_capture (variable->slices.at[next], &state, nullptr);
        }
    }
  sort_slices (variable);
}

/* The transfer function for dirty partitions.  Add to the mask *UNSAFE those
   whose write-back before SLICE could be a data race.  */

static void
track_stores (struct slice *slice, struct state *state, void *unsafe)
{
  if (slice->kind != SLICE_CLOBBER && !slice->writes
      && !(slice->kind == SLICE_MEMORY && slice->reads))
    return;
  uint64_t touched = 0, covered = 0;
  FOR_EACH_PARTITION (partition, slice->variable, slice->begin, slice->end)
    {
      uint64_t bit = (uint64_t)1
                     << (partition - slice->variable->partitions.at);
      touched |= bit;
      if (slice->begin <= partition->begin && slice->end >= partition->end)
        covered |= bit;
    }

  if (slice->kind == SLICE_SCALAR || slice->kind == SLICE_BLOCK)
    {
      state->may_be_dirty |= touched;
      state->must_be_dirty |= covered;
      return;
    }
  uint64_t cleaned = slice->kind == SLICE_CLOBBER ? covered : touched;
  if (slice->kind == SLICE_MEMORY)
    {
      /* An exception handler must find the old value in memory.  */
      bool discards = slice->overwrites && !slice->use->info.may_throw;
      slice->write_back_mask
          = state->may_be_dirty & touched & ~(discards ? covered : 0);
      if (slice->is_shared)
        *(uint64_t *)unsafe |= slice->write_back_mask & ~state->must_be_dirty;
    }
  state->may_be_dirty &= ~cleaned;
  state->must_be_dirty &= ~cleaned;
}

uint64_t
compute_write_backs (struct variable *variable)
{
  uint64_t unsafe = 0;
  solve_dataflow (variable, track_stores, &unsafe);
  return unsafe;
}
