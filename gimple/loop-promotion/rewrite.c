/* Building the copy of a loop region that keeps members in registers.

   The copy is left for the original loop at the very statement that it cannot
   execute: a barrier, or an access that fails its test.  The original finishes
   that iteration.  If the copy can be left in this way, its entry is within
   the original loop, so that the next iteration returns to it:

     header:   PHIs
               if (delay != 0) { delay--; goto body; }
               if (a test fails) { delay = RETRY_DELAY; goto body; }
               load the members; run the copy
     body:     the original statements
               goto header;

   So it is if several tests have no trip bound to skip short runs by.
   So it is also if only some iterations access an object.  The copy is then
   entered once the original has done so, with no barrier since.  Otherwise the
   tests precede the original loop.  */

#include "loop-promotion/rewrite.h"
#include "emit/member-access.h"
#include "ir/edit/cfg.h"
#include "ir/edit/emit.h"
#include "ir/edit/memory.h"
#include "ir/edit/path.h"
#include "ir/edit/region.h"
#include "ir/edit/statement.h"
#include "ir/query/cfg.h"
#include "ir/query/loop.h"
#include "ir/query/value.h"
#include "loop-promotion/guards.h"

/* Setting up several tests does not pay for so few iterations.  */
constexpr unsigned SHORT_RUN_DELAY = 2;
/* An overlap usually lasts.  */
constexpr unsigned RETRY_DELAY = 1000;

/* The profile that GCC's later passes get.  */
constexpr double ORIGINAL_LOOP_SHARE = 0.55;
constexpr double REENTERED_LOOP_SHARE = 0.03;
constexpr double SIDE_EXIT_PROBABILITY = 0.01;
constexpr double OVERLAP_PROBABILITY = 0.001;

struct rewriter
{
  ir_editor editor;
  const struct promotion_plan *plan;
  struct entry_state entry;
  LIST (ir_block) blocks; /* Of the region, after it has been split.  */
  ir_block *copies;       /* Of BLOCKS.  */
  ir_stmt *access_copies; /* By INDEX.  */
  ir_decl *registers, *dirty_flags; /* By INDEX; the flag may be null.  */
  /* How many iterations the original runs before the copy is tried; null if
     the tests precede the original loop.  */
  ir_decl delay;
  ir_block body; /* With DELAY, the original header after its PHIs.  */
  /* With witnesses, whether one has run in the previous iteration, after its
     last barrier.  */
  ir_decl is_witnessed;
  ir_decl witnessed_address; /* Of the object of the witness accesses.  */
};

static ir_decl
create_register (ir_editor editor, ir_datatype type)
{
  return ir_create_replacement (editor, type, nullptr, 0, 0, false);
}

static void
emit_set_flag (ir_editor editor, ir_decl flag, bool value)
{
  ir_emit_set (editor, flag, ir_build_integer (ir_get_bool_type (), value));
}

static ir_datatype
get_delay_type (void)
{
  return ir_get_unsigned_type (32);
}

static void
emit_set_delay (const struct rewriter *rewriter, unsigned delay)
{
  ir_emit_set (rewriter->editor, rewriter->delay,
               ir_build_integer (get_delay_type (), delay));
}

static unsigned
get_initial_delay (const struct promotion_plan *plan)
{
  return plan->tests.count > 1 || plan->trip_bound ? SHORT_RUN_DELAY : 0;
}

static double
get_original_share (const struct rewriter *rewriter)
{
  return rewriter->plan->region->is_straight
                 || (rewriter->delay && !rewriter->is_witnessed
                     && !get_initial_delay (rewriter->plan))
             ? REENTERED_LOOP_SHARE
             : ORIGINAL_LOOP_SHARE;
}

static ir_block
get_block_copy (const struct rewriter *rewriter, ir_block block)
{
  size_t i = 0;
  while (rewriter->blocks.at[i] != block)
    i++;
  return rewriter->copies[i];
}

static bool
is_back_edge (const struct graph_block *header, ir_edge edge)
{
  for (unsigned i = 0; i < header->pred_count; i++)
    if (header->preds[i]->ir == edge)
      return header->preds[i]->is_back;
  return false;
}

static bool
needs_witnessed_address (const struct promotion_plan *plan)
{
  return plan->loads.witnessed_members & plan->promoted;
}

/* Return the edge on which the copy is entered.  If that is within the loop,
   create the delay.  */

static ir_edge
prepare_entry (struct rewriter *rewriter)
{
  ir_editor editor = rewriter->editor;
  const struct promotion_plan *plan = rewriter->plan;
  const struct graph_block *header = plan->region->header;
  if (plan->region->is_straight)
    {
      /* The copy starts with an empty block, which its tests may split.  */
      ir_block start = ir_split_block_after_phis (editor, header->ir);
      rewriter->blocks.at[0] = start;
      APPEND (rewriter->blocks, ir_split_block_after_phis (editor, start));
      return ir_get_succ (header->ir, 0);
    }
  /* The copy of an earlier loop may have added edges.  */
  LIST (ir_edge) entries = {};
  for (unsigned i = 0; i < ir_get_pred_count (header->ir); i++)
    if (!is_back_edge (header, ir_get_pred (header->ir, i)))
      APPEND (entries, ir_get_pred (header->ir, i));
  bool has_witnesses
      = plan->loads.witnesses.count || needs_witnessed_address (plan);
  if (entries.count == 1 && !has_side_exits (plan) && !has_witnesses
      && (plan->trip_bound || !get_initial_delay (plan)))
    return entries.at[0];

  rewriter->delay = create_register (editor, get_delay_type ());
  if (has_witnesses)
    rewriter->is_witnessed = create_register (editor, ir_get_bool_type ());
  if (needs_witnessed_address (plan))
    rewriter->witnessed_address
        = create_register (editor, get_address_type ());

  for (size_t i = 0; i < entries.count; i++)
    {
      /* The source block may be in a run that has yet to be copied.  */
      ir_insert_on_edge (editor, ir_split_edge (editor, entries.at[i]));
      if (rewriter->is_witnessed)
        emit_set_flag (editor, rewriter->is_witnessed, false);
      if (rewriter->witnessed_address)
        ir_emit_set (editor, rewriter->witnessed_address,
                     ir_build_zero (get_address_type ()));
      emit_set_delay (rewriter, get_initial_delay (rewriter->plan));
    }
  rewriter->body = ir_split_block_after_phis (editor, header->ir);
  APPEND (rewriter->blocks, rewriter->body);
  return ir_get_succ (header->ir, 0);
}

/* Copy the region, and return the edge into the copy.  */

static ir_edge
copy_region (struct rewriter *rewriter)
{
  ir_editor editor = rewriter->editor;
  const struct loop_region *region = rewriter->plan->region;
  FOR_EACH (const struct region_block, block, region->blocks)
    APPEND (rewriter->blocks, block->node->ir);
  ir_edge entry = prepare_entry (rewriter);
  FOR_EACH (const struct overlap_test, test, rewriter->plan->tests)
    if (test->access)
      APPEND (rewriter->blocks,
              ir_split_block_before (editor, test->access->stmt));

  double share = get_original_share (rewriter);
  FOR_EACH (struct graph_block, node, rewriter->plan->other_blocks)
    ir_scale_profile (editor, node->ir, share);
  rewriter->copies = POOL_NEW (ir_block, rewriter->blocks.count);
  struct ir_loop_copy copy = ir_copy_loop_blocks (
      editor, entry, rewriter->blocks.at, rewriter->copies,
      (unsigned)rewriter->blocks.count, share);
  rewriter->entry = (struct entry_state){
    .plan = rewriter->plan,
    .fallback = copy.fallback,
    .phi_edge = rewriter->delay ? nullptr : ir_get_succ (copy.fallback, 0)
  };
  rewriter->access_copies = POOL_NEW (ir_stmt, region->accesses.count);
  FOR_EACH (const struct region_access, access, region->accesses)
    rewriter->access_copies[access->index] = ir_find_access_copy (
        editor, access->stmt,
        get_block_copy (rewriter, ir_get_block (access->stmt)));
  return copy.entry;
}

/* At the insertion point, emit the branch that runs the original while the
   delay lasts.  */

static void
emit_delay_test (const struct rewriter *rewriter)
{
  ir_editor editor = rewriter->editor;
  if (rewriter->is_witnessed)
    ir_emit_side_exit (
        editor,
        ir_emit_not (editor, ir_emit_get (editor, rewriter->is_witnessed)),
        rewriter->body, get_original_share (rewriter));
  ir_value delay = ir_emit_get (editor, rewriter->delay);
  ir_emit_set (editor, rewriter->delay,
               ir_emit_binary (editor, IR_SUBTRACT, delay,
                               ir_build_integer (get_delay_type (), 1)));
  ir_emit_side_exit (editor,
                     ir_emit_binary (editor, IR_NOT_EQUAL, delay,
                                     ir_build_zero (get_delay_type ())),
                     rewriter->body, get_original_share (rewriter));
  emit_set_delay (rewriter, 0);
}

/* Emit the tests, and initialize the registers, on EDGE into the copy.  */

static void
emit_preheader (struct rewriter *rewriter, ir_edge edge)
{
  ir_editor editor = rewriter->editor;
  const struct promotion_plan *plan = rewriter->plan;
  /* The flag then is a constant on each path, so jump threading takes its test
     out of the iterations without a witness.  */
  if (rewriter->is_witnessed)
    {
      ir_insert_at_start (editor, rewriter->body);
      emit_set_flag (editor, rewriter->is_witnessed, false);
    }
  if (rewriter->delay)
    {
      ir_insert_at_start (editor, rewriter->entry.fallback);
      emit_set_delay (rewriter, RETRY_DELAY);
    }
  ir_insert_on_edge (editor, edge);
  if (rewriter->delay)
    emit_delay_test (rewriter);
  if (rewriter->witnessed_address)
    rewriter->entry.witnessed_address
        = ir_emit_get (editor, rewriter->witnessed_address);
  emit_entry (editor, &rewriter->entry);

  rewriter->registers = POOL_NEW (ir_decl, plan->table->members.count);
  rewriter->dirty_flags = POOL_NEW (ir_decl, plan->table->members.count);
  FOR_EACH_MEMBER (member, plan->table, plan->promoted)
  {
    size_t index = member->index;
    ir_value value = rewriter->entry.member_values[index];
    rewriter->registers[index] = create_register (editor, ir_get_type (value));
    ir_emit_set (editor, rewriter->registers[index], value);
    if (plan->deferred & plan->write_backs.flagged & get_member_bit (member))
      {
        rewriter->dirty_flags[index]
            = create_register (editor, ir_get_bool_type ());
        emit_set_flag (editor, rewriter->dirty_flags[index], false);
      }
  }
}

/* Emit the condition that MEMBER needs a write-back.  */

static ir_value
emit_dirty_test (const struct rewriter *rewriter, const struct member *member)
{
  ir_editor editor = rewriter->editor;
  size_t index = member->index;
  return rewriter->dirty_flags[index]
             ? ir_emit_get (editor, rewriter->dirty_flags[index])
             : ir_emit_binary (
                   editor, IR_NOT_EQUAL,
                   ir_emit_get (editor, rewriter->registers[index]),
                   rewriter->entry.member_values[index]);
}

/* Store the deferred members that may be dirty in STATE on the edge EXIT.  */

static void
emit_write_backs (const struct rewriter *rewriter, ir_edge exit,
                  const struct dirty_state *state)
{
  ir_editor editor = rewriter->editor;
  const struct promotion_plan *plan = rewriter->plan;
  FOR_EACH_MEMBER (member, plan->table, plan->deferred & state->maybe_dirty)
  {
    ir_insert_on_edge (editor, exit);
    if (!(state->surely_dirty & get_member_bit (member)))
      {
        ir_edge if_dirty, if_clean;
        ir_emit_branch (editor, emit_dirty_test (rewriter, member), &if_dirty,
                        &if_clean);
        ir_insert_on_edge (editor, if_dirty);
      }
    emit_member_store (
        editor, prove_write_back (&plan->write_backs, state, member),
        rewriter->entry.object_addresses[member->object->index],
        ir_emit_get (editor, rewriter->registers[member->index]));
  }
}

static void
rewrite_exits (const struct rewriter *rewriter)
{
  const struct promotion_plan *plan = rewriter->plan;
  FOR_EACH (const struct region_exit, exit, plan->region->exits)
    {
      ir_edge copy = ir_find_edge_copy (
          rewriter->editor, exit->edge->ir,
          get_block_copy (rewriter, ir_describe_edge (exit->edge->ir).source));
      if (exit->is_side_exit
          && ir_get_edge_probability (copy) > SIDE_EXIT_PROBABILITY)
        ir_set_edge_probability (rewriter->editor, copy,
                                 SIDE_EXIT_PROBABILITY);
      emit_write_backs (rewriter, copy,
                        &plan->write_backs.after_blocks[exit->source->index]);
    }
}

static void
emit_inner_test (const struct rewriter *rewriter,
                 const struct overlap_test *test)
{
  ir_editor editor = rewriter->editor;
  ir_stmt stmt = rewriter->access_copies[test->access->index];
  struct ir_stmt_info info;
  ir_describe_stmt (stmt, &info);
  ir_insert_before (editor, stmt);
  ir_edge exit = ir_emit_side_exit (
      editor,
      emit_access_overlap (editor, &rewriter->entry, test,
                           test->access->kind == ACCESS_LOAD ? &info.from
                                                             : &info.to),
      ir_get_block (test->access->stmt), OVERLAP_PROBABILITY);
  ir_insert_on_edge (editor, exit);
  emit_set_delay (rewriter, RETRY_DELAY);
  emit_write_backs (
      rewriter, exit,
      &rewriter->plan->write_backs.before_accesses[test->access->index]);
}

static void
rewrite_access (const struct rewriter *rewriter, const struct member *member,
                const struct region_access *access)
{
  ir_editor editor = rewriter->editor;
  ir_stmt stmt = rewriter->access_copies[access->index];
  ir_decl variable = rewriter->registers[member->index];
  ir_insert_before (editor, stmt);
  if (access->kind == ACCESS_LOAD)
    {
      ir_replace_by_value (editor, stmt, ir_emit_get (editor, variable));
      return;
    }
  ir_emit_set (editor, variable, access->value);
  if (rewriter->dirty_flags[member->index])
    emit_set_flag (editor, rewriter->dirty_flags[member->index], true);
  if (rewriter->plan->deferred & get_member_bit (member))
    ir_remove_stmt (editor, stmt);
}

static void
record_witnessed_address (const struct rewriter *rewriter,
                          const struct region_access *access)
{
  ir_editor editor = rewriter->editor;
  ir_datatype type = get_address_type ();
  int64_t displacement
      = rewriter->plan->table->targets[access->index].displacement;
  ir_insert_after (editor, access->stmt);
  emit_set_flag (editor, rewriter->is_witnessed, true);
  ir_emit_set (
      editor, rewriter->witnessed_address,
      ir_emit_binary (editor, IR_SUBTRACT,
                      ir_emit_convert (editor, type, access->ref.pointer),
                      build_address_constant (displacement / 8)));
}

/* Make the original loop record whether the objects are known to exist.  */

static void
track_witnesses (const struct rewriter *rewriter)
{
  const struct promotion_plan *plan = rewriter->plan;
  FOR_EACH (const struct region_block, block, plan->loads.witnesses)
    {
      ir_insert_at_start (rewriter->editor, block->node->ir);
      emit_set_flag (rewriter->editor, rewriter->is_witnessed, true);
    }
  if (rewriter->witnessed_address)
    FOR_EACH (const struct region_access, access, plan->loads.witness_accesses)
      record_witnessed_address (rewriter, access);
  FOR_EACH (const struct region_exit, exit, plan->region->exits)
    if (exit->is_side_exit)
      {
        ir_insert_at_start (rewriter->editor, exit->edge->dest->ir);
        emit_set_flag (rewriter->editor, rewriter->is_witnessed, false);
      }
}

void
apply_promotion (ir_editor editor, const struct promotion_plan *plan)
{
  struct rewriter rewriter = { .editor = editor, .plan = plan };
  emit_preheader (&rewriter, copy_region (&rewriter));
  rewrite_exits (&rewriter);
  FOR_EACH (const struct overlap_test, test, plan->tests)
    if (test->access)
      emit_inner_test (&rewriter, test);
  FOR_EACH_MEMBER (member, plan->table, plan->promoted)
  FOR_EACH (const struct region_access, access, member->accesses)
    rewrite_access (&rewriter, member, access);
  if (rewriter.is_witnessed)
    track_witnesses (&rewriter);
}
