/* Repairing the live ranges of locals in transformed functions.

   For stack slot sharing and tail calls, GCC regards a local as live from a
   statement that references it until a clobber.  If GCC duplicates a scope, or
   moves code out of one in a loop, it can delete the reference that starts a
   later lifetime as redundant.  Promotion and selects make more references
   redundant.  Such a reference left the address in a register or in memory:

     p = &a + i;      p = &a + i;        g = &a;          g = &a;
     use (p);         use (p);           use_g ();        use_g ();
     a = {CLOBBER};   a = {CLOBBER};     a = {CLOBBER};
                      unused = &a;       use_g ();        use_g ();
     use (p);         use (p);           a = {CLOBBER};
     a = {CLOBBER};   a = {CLOBBER};

   1. Each use of an SSA name that is derived from the address gets a reference
      before it.  That changes nothing where the local is live already.
   2. A clobber is removed if a stored copy of the address reaches it intact,
      and may be read afterwards.  After an unknown call that may overwrite
      the copy, GCC must store it again.

   Those changes are made after GCC has chosen the tail calls.  Before that,
   they only decide which calls get a reference: those at which they would
   make the local live, and which a clobber follows.  A tail call without such
   a clobber is outside the scope, and must remain one.

     g = &a;                g = &a;
     a = {CLOBBER};         a = {CLOBBER};
                            unused = &a;
     r = use_g ();          r = use_g ();
     a = {CLOBBER};         a = {CLOBBER};
     return r;              return r;

   Neither rule has to recognize that a scope was duplicated.  They apply to
   all locals of the function: a transformation may have moved a parameter
   that only inlining turns into the address of a local.  */

#include "fixup/scopes.h"
#include "driver/driver.h"
#include "ir/edit/statement.h"
#include "ir/query/access.h"
#include "ir/query/alias.h"
#include "ir/query/allocation.h"
#include "ir/query/cfg.h"
#include "ir/query/operation.h"
#include "ir/query/report.h"
#include "ir/query/value.h"
#include <stdlib.h>

/* The statements to visit in one function.  Past that, the remaining locals
   whose address is taken lose all their clobbers.  */
constexpr int MAX_VISITS = 1'000'000;

/* A statement that clobbers all of LOCAL, or takes its address.  */
struct variable_reference
{
  ir_decl local;
  ir_stmt stmt;
  bool is_clobber;
};

struct search
{
  bool is_for_tail_calls;
  LIST (struct variable_reference) references;
  ir_stmt stmt; /* Whose operands are being visited.  */
  int remaining_visits;

  ir_decl local;           /* The one that is being analyzed.  */
  ir_decl *local_of_name;  /* By SSA name: LOCAL if it is derived from it.  */
  unsigned *walk_of_block; /* By block: the last walk that reached it.  */
  unsigned *walk_of_stmt;  /* Likewise, by statement number.  */
  unsigned walk_count;
  LIST (ir_value) worklist; /* Derived names whose uses are not visited.  */
  ir_value name;            /* Whose uses are being visited.  */

  LIST (ir_stmt) differences;      /* Uses that may cancel the address.  */
  ir_stmt store;                   /* Whose value is being followed.  */
  LIST (ir_stmt) reached_clobbers; /* By that value.  */
  bool is_read; /* Whether the walk has found a read of it.  */

  LIST (ir_stmt) uses; /* The statements of the first rule.  */

  /* By statement number.  */
  bool *is_reached;       /* Whether it is a clobber of the second rule.  */
  ir_decl *local_of_call; /* LOCAL if one of its clobbers follows that call. */

  /* The results.  */
  LIST (struct variable_reference) new_references;
  LIST (ir_stmt) removed_clobbers;
};

static void
collect_operand (void *data, const struct ir_operand *operand)
{
  struct search *search = data;
  ir_decl local = operand->ref.decl;
  if (operand->is_address && local && ir_is_local (local))
    APPEND (search->references,
            (struct variable_reference){ local, search->stmt, false });
}

static void
collect_references (void *data, ir_stmt stmt)
{
  struct search *search = data;
  ir_decl local = ir_get_clobbered_variable (stmt);
  search->stmt = stmt;
  if (local)
    APPEND (search->references,
            (struct variable_reference){ local, stmt, true });
  else
    ir_for_each_operand (stmt, collect_operand, search);
}

/* Order references by local, clobbers first, and then by position.  */

static int
compare_references (const void *left, const void *right)
{
  const struct variable_reference *a = left, *b = right;
  if (a->local != b->local)
    return ir_get_variable_id (a->local) < ir_get_variable_id (b->local) ? -1
                                                                         : 1;
  if (a->is_clobber != b->is_clobber)
    return b->is_clobber - a->is_clobber;
  return (int)ir_get_stmt_number (a->stmt) - (int)ir_get_stmt_number (b->stmt);
}

/* Return true if GCC cannot know, after STMT, that the value that STORE wrote
   is still there.  Other stores that may alias it do not count, nor do calls
   with known effects: earlier passes may have had more precise alias
   information, and later ones add calls.  */

static bool
invalidates_store (ir_stmt stmt, ir_stmt store)
{
  return ir_is_call (stmt) ? ir_is_opaque_overwrite (stmt, store)
                           : ir_must_overwrite_store (stmt, store);
}

/* Call VISIT for the statements after START or, with IS_BACKWARD, before it,
   on each path until it returns false.  Skip what has been visited since
 SEARCH's walk_count was incremented.  */

static void
walk_paths (struct search *search, ir_stmt start, bool is_backward,
            bool (*visit) (struct search *, ir_stmt))
{
  auto step = is_backward ? ir_get_previous_stmt : ir_get_next_stmt;
  auto get_first = is_backward ? ir_get_last_stmt : ir_get_first_stmt;
  auto count_edges = is_backward ? ir_get_pred_count : ir_get_succ_count;
  LIST (ir_block) blocks = {};
  ir_block block = ir_get_block (start);
  for (ir_stmt stmt = step (start); search->remaining_visits-- > 0;
       stmt = get_first (block))
    {
      for (; stmt; stmt = step (stmt), search->remaining_visits--)
        {
          unsigned *walk = &search->walk_of_stmt[ir_get_stmt_number (stmt)];
          if (*walk == search->walk_count)
            break;
          *walk = search->walk_count;
          if (!visit (search, stmt))
            break;
        }
      for (unsigned i = 0; !stmt && i < count_edges (block); i++)
        {
          ir_block next
              = is_backward ? ir_describe_edge (ir_get_pred (block, i)).source
                            : ir_describe_edge (ir_get_succ (block, i)).dest;
          unsigned index = ir_get_block_index (next);
          if (search->walk_of_block[index] != search->walk_count)
            APPEND (blocks, next);
          search->walk_of_block[index] = search->walk_count;
        }
      if (blocks.count == 0)
        return;
      block = blocks.at[--blocks.count];
    }
}

static void
add_reference (struct search *search, ir_stmt stmt)
{
  APPEND (search->new_references,
          (struct variable_reference){ search->local, stmt, false });
}

static bool
collect_reached_clobber (struct search *search, ir_stmt stmt)
{
  /* A call that reads a local with a copy of a buffer's address.  */
  if (search->is_for_tail_calls && ir_is_call (stmt)
      && ir_is_buffer (search->local))
    {
      struct ir_stmt_info info;
      ir_describe_stmt (search->store, &info);
      if (info.to.decl && ir_stmt_may_read (stmt, info.to.decl))
        APPEND (search->uses, stmt);
    }
  if (invalidates_store (stmt, search->store))
    return false;
  if (ir_get_clobbered_variable (stmt) == search->local)
    APPEND (search->reached_clobbers, stmt);
  return true;
}

static bool
find_read (struct search *search, ir_stmt stmt)
{
  search->is_read = search->is_read || ir_may_read_store (stmt, search->store);
  return !search->is_read && !invalidates_store (stmt, search->store);
}

/* Mark the clobbers of SEARCH's local that lie between STORE and a read of its
   value.  */

static void
follow_store (struct search *search, ir_stmt store)
{
  search->store = store;
  search->reached_clobbers.count = 0;
  search->walk_count++;
  walk_paths (search, store, false, collect_reached_clobber);
  FOR_EACH (struct gimple, clobber, search->reached_clobbers)
    {
      search->is_read = search->is_reached[ir_get_stmt_number (clobber)];
      search->walk_count++;
      walk_paths (search, clobber, false, find_read);
      search->is_reached[ir_get_stmt_number (clobber)] = search->is_read;
    }
}

static bool
is_derived (const struct search *search, ir_value value)
{
  return search->local_of_name[ir_get_name_index (value)] == search->local;
}

/* Return true if the result of STMT, which has the address of SEARCH's local
   as an operand, may hold that address and be reused after a clobber.  */

static bool
propagates_address (const struct search *search, ir_stmt stmt,
                    const struct ir_operation *operation)
{
  switch (operation->opcode)
    {
    case IR_OP_EQUALITY:
    case IR_OP_ORDER:
    case IR_OP_LOAD:
      return false;
    case IR_OP_SUBTRACT:
      return ir_describe_type (ir_get_type (operation->operands[0])).kind
                 != IR_POINTER
             && !(is_derived (search, operation->operands[0])
                  && is_derived (search, operation->operands[1]));
    case IR_OP_CALL:
      return !ir_may_write_memory (stmt)
             && !ir_stmt_may_read (stmt, search->local);
    default:
      return true;
    }
}

/* Follow the address of SEARCH's local into the result of STMT.  */

static void
follow_result (struct search *search, ir_stmt stmt)
{
  struct ir_operation operation = ir_describe_operation (stmt);
  if (!operation.result || is_derived (search, operation.result)
      || !propagates_address (search, stmt, &operation))
    return;
  search->local_of_name[ir_get_name_index (operation.result)] = search->local;
  APPEND (search->worklist, operation.result);
}

static void
visit_use (void *data, ir_stmt stmt)
{
  struct search *search = data;
  enum ir_opcode opcode = ir_describe_operation (stmt).opcode;
  search->remaining_visits--;
  if (opcode == IR_OP_SUBTRACT)
    APPEND (search->differences, stmt);
  else
    follow_result (search, stmt);
  if (opcode == IR_OP_STORE && ir_get_stored_value (stmt) == search->name)
    follow_store (search, stmt);
  if (opcode >= IR_OP_LOAD || ir_compares_pointers (stmt))
    APPEND (search->uses, stmt);
}

/* Mark STMT if it is a call.  Return whether a tail call can precede it.  */

static bool
mark_last_call (struct search *search, ir_stmt stmt)
{
  struct ir_stmt_info info;
  ir_describe_stmt (stmt, &info);
  if (!ir_is_call (stmt))
    return info.kind != IR_STORE && info.kind != IR_FILL;
  if (!ir_is_marked_tail_call (stmt))
    search->local_of_call[ir_get_stmt_number (stmt)] = search->local;
  return false;
}

/* SEARCH's local may be in use before STMT.  Give STMT a reference if it is
   marked, and return whether the local may be in use after it.  */

static bool
protect_last_call (struct search *search, ir_stmt stmt)
{
  unsigned number = ir_get_stmt_number (stmt);
  if (search->local_of_call[number] == search->local)
    add_reference (search, stmt);
  search->local_of_call[number] = nullptr;
  return ir_get_clobbered_variable (stmt) != search->local;
}

/* BEGIN up to END are the clobbers of SEARCH's local.  Give a reference to the
   calls that may be in its scope and become tail calls.  */

static void
protect_tail_calls (struct search *search,
                    const struct variable_reference *begin,
                    const struct variable_reference *end)
{
  search->walk_count++;
  for (auto clobber = begin; clobber < end; clobber++)
    walk_paths (search, clobber->stmt, true, mark_last_call);
  search->walk_count++;
  for (auto clobber = begin; clobber < end; clobber++)
    if (search->is_reached[ir_get_stmt_number (clobber->stmt)])
      walk_paths (search, clobber->stmt, false, protect_last_call);
  FOR_EACH (struct gimple, use, search->uses)
    if (protect_last_call (search, use))
      walk_paths (search, use, false, protect_last_call);
}

/* Analyze the local whose references are BEGIN up to END.  */

static void
analyze_local (struct search *search, const struct variable_reference *begin,
               const struct variable_reference *end)
{
  if (!begin->is_clobber || end[-1].is_clobber)
    return;
  search->local = begin->local;
  search->worklist.count = search->uses.count = 0;
  for (auto reference = begin; reference < end; reference++)
    if (ir_describe_operation (reference->stmt).opcode != IR_OP_STORE)
      follow_result (search, reference->stmt);
    else if (!reference->is_clobber)
      follow_store (search, reference->stmt);
  /* Differences come last, when both operands are known.  */
  while (search->remaining_visits > 0
         && search->worklist.count + search->differences.count)
    if (search->worklist.count)
      {
        search->name = search->worklist.at[--search->worklist.count];
        ir_for_each_use (search->name, visit_use, search);
      }
    else
      follow_result (search,
                     search->differences.at[--search->differences.count]);
  auto clobber_end = begin;
  while (clobber_end->is_clobber)
    clobber_end++;
  if (search->is_for_tail_calls)
    protect_tail_calls (search, begin, clobber_end);
  /* A buffer has no scope, and so no clobber after a call that uses it.  */
  FOR_EACH (struct gimple, use, search->uses)
    if (!search->is_for_tail_calls
        || (ir_is_call (use) && ir_is_buffer (search->local)))
      add_reference (search, use);

  bool is_too_large = search->remaining_visits <= 0;
  if (is_too_large)
    ir_remark_on_decl (IR_MISSED, search->local, -1,
                       "'%s' does not share its stack slot: the function is "
                       "too large to analyze",
                       ir_get_variable_name (search->local));
  for (auto clobber = begin; clobber < clobber_end; clobber++)
    if (is_too_large
        || (!search->is_for_tail_calls
            && search->is_reached[ir_get_stmt_number (clobber->stmt)]))
      APPEND (search->removed_clobbers, clobber->stmt);
}

static void
repair_live_ranges (ir_editor editor, const struct function_context *,
                    const struct plan_list *plans)
{
  const struct search *search = plans->at->data;
  for (size_t i = 0; i < search->new_references.count; i++)
    ir_reference_variable (editor, search->new_references.at[i].local,
                           search->new_references.at[i].stmt);
  FOR_EACH (struct gimple, clobber, search->removed_clobbers)
    {
      ir_count_event ("clobber removed");
      ir_remove_stmt (editor, clobber);
    }
}

static void
find_live_ranges (const struct function_context *context,
                  struct plan_list *plans)
{
  struct search search = { .is_for_tail_calls = *(bool *)context->pass_state,
                           .remaining_visits = MAX_VISITS };
  unsigned stmt_limit = ir_number_statements (collect_references, &search);
  if (search.references.count == 0)
    return;
  search.is_reached = POOL_NEW (bool, stmt_limit);
  search.walk_of_stmt = POOL_NEW (unsigned, stmt_limit);
  search.local_of_call = POOL_NEW (ir_decl, stmt_limit);
  search.local_of_name = POOL_NEW (ir_decl, ir_get_name_limit ());
  search.walk_of_block = POOL_NEW (unsigned, ir_get_block_limit ());

  struct variable_reference *references = search.references.at;
  size_t count = search.references.count;
  qsort (references, count, sizeof *references, compare_references);
  for (size_t begin = 0, end = 0; begin < count; begin = end)
    {
      while (end < count && references[end].local == references[begin].local)
        end++;
      analyze_local (&search, &references[begin], &references[end]);
    }
  if (search.new_references.count || search.removed_clobbers.count)
    APPEND (*plans, (struct transform_plan){
                        .data = memcpy (POOL_NEW (struct search, 1), &search,
                                        sizeof search) });
}

static void
run_repair (bool is_for_tail_calls)
{
  /* It must run even when limit= is exhausted.  */
  static const struct transform transform = { .id = TRANSFORM_COUNT,
                                              .analyze = find_live_ranges,
                                              .apply = repair_live_ranges,
                                              .commit = COMMIT_SSA_UPDATE,
                                              .is_auxiliary = true };
  run_standalone_transform (&transform, &is_for_tail_calls);
}

void
guard_tail_calls (void)
{
  run_repair (true);
}

void
extend_stack_lifetimes (void)
{
  run_repair (false);
}
