/* Replacing pointers that a loop permutes among variables, as in double
   buffering.

     loop: old = PHI <&a, new>;        loop: b.x = f (a.x);
           new = PHI <&b, old>;              t = a;  a = b;  b = t;
           new->x = f (old->x);

   If the variables are accessed only through those pointers from then on,
   their contents can be permuted instead.  In registers that costs a few
   moves.  */

#include "sroa/enable/pointer-swap.h"
#include "emit/access.h"
#include "ir/edit/emit.h"
#include "ir/edit/statement.h"
#include "ir/query/cfg.h"
#include "ir/query/value.h"
#include "sroa/enable/variable-plan.h"
#include "sroa/slice/pointers.h"
#include "sroa/slice/tables.h"

constexpr int MAX_CYCLE_LENGTH = 4;
constexpr int MAX_VARIABLE_BITS = 64 * 8;

/* A header PHI, its initial target, and the index of the member whose pointer
   it takes on the back edge.  */

struct cycle_member
{
  const struct use *phi;
  struct variable *variable;
  int next;
};

struct phi_cycle
{
  ir_block header;
  int latch; /* The index of the back edge.  */
  struct cycle_member members[MAX_CYCLE_LENGTH];
  int count;
  bool *is_after; /* By block index: reachable from the header.  */
};

/* Return the variable that PHI points to on entry to the loop of CYCLE, or
   null if it cannot be a member.  */

static struct variable *
get_initial_target (struct scan *scan, const struct phi_cycle *cycle,
                    const struct use *phi)
{
  if (phi->info.kind != IR_POINTER_MERGE || !ir_is_phi (phi->stmt)
      || phi->block != cycle->header)
    return nullptr;
  struct ir_ref start
      = ir_describe_address (ir_get_input (phi->stmt, !cycle->latch));
  struct variable *variable
      = start.decl ? get_variable (scan, start.decl) : nullptr;
  return variable && start.offset.min == 0 && start.offset.max == 0
                 && !variable->info.is_result
                 && variable->info.bits <= MAX_VARIABLE_BITS
                 && has_only_memory_uses (variable, USE_POINTER_MERGE)
             ? variable
             : nullptr;
}

static bool
has_member (const struct phi_cycle *cycle, const struct variable *variable)
{
  for (int i = 0; i < cycle->count; i++)
    if (cycle->members[i].variable == variable)
      return true;
  return false;
}

/* Fill CYCLE by following back-edge arguments from the PHI FIRST.  Return true
   if they return to FIRST through distinct variables of one type.  */

static bool
find_cycle (struct scan *scan, struct phi_cycle *cycle,
            const struct use *first)
{
  for (const struct use *phi = first; cycle->count < MAX_CYCLE_LENGTH;)
    {
      struct variable *variable = get_initial_target (scan, cycle, phi);
      if (!variable || has_member (cycle, variable)
          || (cycle->count
              && !ir_is_same_type (variable->info.type,
                                   cycle->members[0].variable->info.type)))
        return false;
      ir_stmt next
          = ir_get_definition (ir_get_input (phi->stmt, cycle->latch));
      bool is_closed = next == first->stmt;
      cycle->members[cycle->count]
          = (struct cycle_member){ phi, variable,
                                   is_closed ? 0 : cycle->count + 1 };
      cycle->count++;
      if (is_closed || !next)
        return is_closed && cycle->count > 1;
      phi = get_use (scan, next);
    }
  return false;
}

/* Return true if BLOCK ends the lifetime of every variable of CYCLE.  */

static bool
ends_all_lifetimes (const struct phi_cycle *cycle, ir_block block)
{
  for (int i = 0; i < cycle->count; i++)
    {
      const struct variable *variable = cycle->members[i].variable;
      bool ends = false;
      FOR_EACH (const struct slice, slice, variable->slices)
        ends |= slice->use->info.ends_storage && slice->use->block == block
                && slice->end - slice->begin == variable->info.bits;
      if (!ends)
        return false;
    }
  return true;
}

/* Mark the blocks reachable from CYCLE's header while its variables live.  */

static void
mark_blocks_after (struct phi_cycle *cycle)
{
  LIST (ir_block) reached = {};
  cycle->is_after = POOL_NEW (bool, ir_get_block_limit ());
  cycle->is_after[ir_get_block_index (cycle->header)] = true;
  APPEND (reached, cycle->header);
  for (size_t i = 0; i < reached.count; i++)
    {
      ir_block block = reached.at[i];
      unsigned count
          = ends_all_lifetimes (cycle, block) ? 0 : ir_get_succ_count (block);
      for (unsigned j = 0; j < count; j++)
        {
          ir_block next = ir_describe_edge (ir_get_succ (block, j)).dest;
          if (cycle->is_after[ir_get_block_index (next)])
            continue;
          cycle->is_after[ir_get_block_index (next)] = true;
          APPEND (reached, next);
        }
    }
}

struct bypass_search
{
  struct scan *scan;
  const struct phi_cycle *cycle;
  bool found;
};

static bool
points_into_cycle (const struct bypass_search *search,
                   const struct ir_ref *ref)
{
  struct targets targets;
  find_targets (search->scan, ref, &targets);
  for (int i = 0; i < targets.count; i++)
    if (has_member (search->cycle, targets.at[i].variable))
      return true;
  return false;
}

/* Record in SEARCH if REF, which is used after the header, names a variable of
   the cycle or uses a pointer to one that was defined before the header.  */

static void
check_reference (struct bypass_search *search, const struct ir_ref *ref)
{
  if (!ref->source || !points_into_cycle (search, ref))
    return;
  search->found |= !ref->pointer
                   || !search->cycle->is_after[ir_get_block_index (
                       ir_get_block (ir_get_definition (ref->pointer)))];
}

static void
check_operand (void *search, const struct ir_operand *operand)
{
  check_reference (search, &operand->ref);
}

/* Check the inputs and the result of the PHI or select USE for SEARCH.  */

static void
check_pointer_merge (struct bypass_search *search, const struct use *use)
{
  const struct phi_cycle *cycle = search->cycle;
  bool is_phi = ir_is_phi (use->stmt);
  for (int i = 0; i < ir_get_input_count (use->stmt); i++)
    {
      ir_block block
          = is_phi ? ir_describe_edge (ir_get_pred (use->block, i)).source
                   : use->block;
      struct ir_ref input = ir_describe_address (ir_get_input (use->stmt, i));
      if (cycle->is_after[ir_get_block_index (block)])
        check_reference (search, &input);
    }
  /* Another loop-carried pointer would not follow the permutation.  */
  struct ir_ref result = ir_describe_address (use->info.result);
  bool is_member = false;
  for (int i = 0; i < cycle->count; i++)
    is_member |= cycle->members[i].phi == use;
  search->found |= is_phi && use->block == cycle->header && !is_member
                   && points_into_cycle (search, &result);
}

/* Return true if a variable of CYCLE may be accessed, or its address observed,
   other than through the cycle's PHIs.  */

static bool
is_bypassed (struct scan *scan, const struct phi_cycle *cycle)
{
  struct bypass_search search = { scan, cycle, false };
  FOR_EACH (const struct use, use, scan->uses)
    {
      enum ir_stmt_kind kind = use->info.kind;
      if (kind == IR_POINTER_MERGE)
        check_pointer_merge (&search, use);
      /* Any pointer comparison may involve the cycle, even one that GCC has
         moved past the end of the variables' scope.  */
      search.found |= ir_compares_pointers (use->stmt);
      if (!cycle->is_after[ir_get_block_index (use->block)])
        continue;
      if (kind == IR_CALL || kind == IR_OTHER)
        ir_for_each_operand (use->stmt, check_operand, &search);
      else if (kind != IR_CLOBBER || !use->to)
        {
          check_reference (&search, &use->info.to);
          check_reference (&search, &use->info.from);
        }
    }
  return search.found;
}

/* Permute the variables of the one cycle in PLANS on its back edge.  */

static void
swap_contents (ir_editor editor, const struct function_context *,
               const struct plan_list *plans)
{
  const struct phi_cycle *cycle = plans->at->data;
  int64_t size = cycle->members[0].variable->info.bits;
  const struct access_proof *saved[MAX_CYCLE_LENGTH],
      *variables[MAX_CYCLE_LENGTH];
  ir_insert_on_edge (editor, ir_get_pred (cycle->header, cycle->latch));
  for (int i = 0; i < cycle->count; i++)
    {
      const struct variable *variable = cycle->members[i].variable;
      ir_hide_from_debugger (editor, variable->decl);
      /* A variable may be clobbered while the value it now holds is live.  */
      FOR_EACH (const struct slice, slice, variable->slices)
        if (slice->kind == SLICE_CLOBBER
            && cycle->is_after[ir_get_block_index (slice->use->block)])
          ir_remove_stmt (editor, slice->use->stmt);
      variables[i] = prove_variable_access (variable);
      saved[i] = create_temporary (editor, variable->info.type, 0);
      emit_copy (editor, saved[i], 0, variables[i], 0, size, false);
    }
  for (int i = 0; i < cycle->count; i++)
    {
      const struct cycle_member *member = &cycle->members[i];
      emit_copy (editor, variables[i], 0, saved[member->next], 0, size, false);
      ir_replace_by_value (editor, member->phi->stmt,
                           ir_get_address (member->variable->decl));
    }
}

/* Plan the first cycle only: another may share its blocks.  */

static void
find_pointer_swap (const struct function_context *context,
                   struct plan_list *plans)
{
  struct scan *scan = context->pass_state;
  FOR_EACH (const struct use, use, scan->uses)
    {
      if (use->info.kind != IR_POINTER_MERGE || !ir_is_phi (use->stmt)
          || ir_get_input_count (use->stmt) != 2)
        continue;
      struct phi_cycle cycle = { .header = use->block };
      cycle.latch = ir_dominates (
          use->block, ir_describe_edge (ir_get_pred (use->block, 1)).source);
      if (!ir_dominates (
              use->block,
              ir_describe_edge (ir_get_pred (use->block, cycle.latch)).source)
          || !find_cycle (scan, &cycle, use))
        continue;
      mark_blocks_after (&cycle);
      if (is_bypassed (scan, &cycle))
        continue;
      add_variable_plan (
          plans, cycle.members[0].variable,
          memcpy (POOL_NEW (struct phi_cycle, 1), &cycle, sizeof cycle),
          "exchanged contents instead of pointers for");
      return;
    }
}

const struct transform pointer_swap_transform = { .id = TRANSFORM_POINTER_SWAP,
                                                  .analyze = find_pointer_swap,
                                                  .apply = swap_contents };
