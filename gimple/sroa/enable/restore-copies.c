/* Restoring copies from integer loads and stores that only move bytes.

     t = MEM <u64> [p];               MEM <char[8]> [&v] = MEM <char[8]> [p];
     MEM <u64> [&v] = t;

   GCC folds a short memcpy to such a pair.  If it spans several members, they
   would be packed into an integer only to be extracted again.  */

#include "sroa/enable/restore-copies.h"
#include "emit/access.h"
#include "ir/edit/emit.h"
#include "ir/edit/statement.h"
#include "ir/query/value.h"
#include "sroa/partition/lookup.h"
#include "sroa/slice/tables.h"

struct move
{
  const struct use *store;
  const struct access_proof *source;
};

/* Return true if SLICE, which may be null, is wider than a word or covers
   several members that are not all bytes.  */

static bool
spans_members (const struct scan *scan, const struct slice *slice)
{
  if (!slice || !has_only_memory_uses (slice->variable, 0))
    return false;
  int64_t size = slice->end - slice->begin;
  if (size > scan->properties.word_bits)
    return true;
  struct ir_leaf leaves[MAX_LEAVES];
  int count = ir_get_leaves (slice->variable->info.type, slice->begin,
                             slice->end, leaves, MAX_LEAVES);
  bool has_wide_member = false;
  for (int i = 0; i < count; i++)
    {
      int64_t bits = leaves[i].end - leaves[i].begin;
      if (bits >= size || !leaves[i].type)
        return false;
      has_wide_member |= bits > 8;
    }
  return has_wide_member;
}

/* Append to PLANS each load and store pair that can become a copy.  */

static void
find_moves (const struct function_context *context, struct plan_list *plans)
{
  struct scan *scan = context->pass_state;
  FOR_EACH (const struct use, use, scan->uses)
    {
      if (use->info.kind != IR_LOAD && use->info.kind != IR_STORE)
        continue;
      ir_stmt other = ir_get_move_partner (use->stmt);
      if (!other || !spans_members (scan, use->to ? use->to : use->from))
        continue;
      struct use *partner = get_use (scan, other);
      const struct use *load = use->from ? use : partner;
      const struct use *store = use->from ? partner : use;
      const struct ir_ref *from = &load->info.from, *to = &store->info.to;
      if (load->info.kind != IR_LOAD || store->info.kind != IR_STORE
          || load->info.may_throw || store->info.may_throw
          || from->is_opaque_access || to->is_opaque_access
          || from->is_bit_field || to->is_bit_field || from->size != to->size
          || from->size != ir_describe_type (from->type).bits
          || (load->from && store->to
                  ? load->from->variable == store->to->variable
                  : partner->has_slices))
        continue;
      struct move *move = POOL_NEW (struct move, 1);
      *move = (struct move){
        store, prove_repeated_load (from, load->stmt, store->stmt, &(int){ 0 })
      };
      APPEND (*plans,
              (struct transform_plan){
                  .data = move,
                  .remark = "replaced an integer load and store by a copy",
                  .stmt = store->stmt });
      APPEND (plans->at[plans->count - 1].modified_stmts, store->stmt);
    }
}

static void
restore_copies (ir_editor editor, const struct function_context *,
                const struct plan_list *plans)
{
  FOR_EACH_PLAN (const struct move, move, plans)
    {
      const struct ir_stmt_info *info = &move->store->info;
      ir_insert_before (editor, move->store->stmt);
      emit_copy (editor, prove_existing_access (info, &info->to), 0,
                 move->source, 0, info->to.size, false);
      ir_remove_stmt (editor, move->store->stmt);
    }
}

const struct transform restore_copies_transform = { .id = TRANSFORM_SPLIT,
                                                    .analyze = find_moves,
                                                    .apply = restore_copies };
