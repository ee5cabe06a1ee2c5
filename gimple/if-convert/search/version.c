/* Versions of a search loop with branches and with selects.

   Branches are faster if most keys take the same path, as they are predicted.
   They are also faster in a table beyond the caches, where prediction
   prefetches further ahead than look-ahead does.

     while (lo < hi)                 if (state.misses < 1024 || hi > limit)
       if (a[mid] < key)       =>      {
         ...                             the loop as it was;
                                         train (&state, lo, hi);
                                       }
                                     else
                                       the loop with selects;  */

#include "if-convert/search/version.h"
#include "if-convert/search/training.h"
#include "ir/edit/emit.h"
#include "ir/edit/path.h"
#include "ir/edit/speculate.h"

/* The largest ranges of a binary search with selects.  Without a prefetch, the
   keys are often behind pointers, each in a cache line of its own.  */
constexpr int64_t MAX_PREFETCHED_BYTES = 4 << 20;
constexpr int64_t MAX_UNPREFETCHED_ELEMENTS = 8192;
/* Up to the size of a second-level cache, a prefetch only adds work.  */
constexpr int64_t MAX_CACHED_BYTES = 512 << 10;

constexpr double BRANCH_SHARE = 0.5;
constexpr double LONG_RANGE_PROBABILITY = 0.1;

struct search_loop *
plan_search_loop (const struct loop_body *body, struct conversion *conversion,
                  bool is_binary)
{
  struct search_loop *loop = POOL_NEW (struct search_loop, 1);
  *loop = (struct search_loop){ { body, .connect = connect_search_loop },
                                find_search_bounds (body, conversion),
                                .element_bytes = sizeof (void *) };
  APPEND (loop->base.conversions, conversion);
  struct search_prefetch *prefetch = build_search_prefetch (conversion);
  int64_t max_length = is_binary ? MAX_UNPREFETCHED_ELEMENTS : 0;
  if (prefetch)
    {
      loop->element_bytes = prefetch->element_bytes;
      max_length = MAX_PREFETCHED_BYTES / loop->element_bytes;
      if (loop->bounds.max_length > MAX_CACHED_BYTES / loop->element_bytes)
        loop->prefetch = prefetch;
    }
  if (is_range_measurable (&loop->bounds)
      && loop->bounds.max_length > max_length)
    loop->max_length = max_length;
  return loop;
}

/* Emit whether LOOP starts with more than LENGTH elements.  */

static ir_value
emit_length_test (ir_editor editor, const struct search_loop *loop,
                  int64_t length)
{
  ir_insert_on_path (editor, loop->base.entry_edge);
  return emit_is_range_longer (editor, &loop->bounds, loop->base.entry_edge,
                               length, loop->element_bytes);
}

/* Keep GCC from making conditional moves in COPIES, the blocks of LOOP.  */

static void
keep_branch (ir_editor editor, const struct search_loop *loop,
             const ir_block *copies)
{
  const struct region *region = &loop->base.conversions.at[0]->region;
  const struct graph_edge *edge = region->branch->succs;
  if (edge->dest == region->join)
    edge++;
  ir_insert_on_path (
      editor,
      ir_split_edge (editor, get_copied_edge (loop->base.body, copies, edge)));
  ir_emit_speculation_barrier (editor);
}

/* Make each exit of COPIES, the blocks of LOOP, update STATE.  */

static void
train_at_exits (ir_editor editor, const struct search_loop *loop,
                const ir_block *copies, ir_decl state)
{
  const struct loop_body *body = loop->base.body;
  FOR_EACH (const struct graph_block, block, body->blocks)
    for (const struct graph_edge *edge = block->succs;
         edge < block->succs + block->succ_count; edge++)
      if (!loop_contains (body->header, edge->dest))
        {
          bound_value_list values
              = get_final_bounds (body, &loop->bounds, block);
          add_training (
              editor,
              ir_split_edge (editor, get_copied_edge (body, copies, edge)),
              state, &values);
        }
}

void
connect_search_loop (ir_editor editor, const struct versioned_loop *base)
{
  const struct search_loop *loop = (const struct search_loop *)base;
  ir_block *copies = copy_loop_blocks (editor, base, BRANCH_SHARE);
  ir_decl state = create_training_state (editor);
  ir_insert_on_path (editor, base->entry_edge);
  add_loop_entry (editor, base, emit_prefers_branches (editor, state),
                  copies[0], BRANCH_SHARE);
  if (loop->max_length)
    add_loop_entry (editor, base,
                    emit_length_test (editor, loop, loop->max_length),
                    copies[0], LONG_RANGE_PROBABILITY);
  if (loop->prefetch && is_range_measurable (&loop->bounds))
    loop->prefetch->condition = emit_length_test (
        editor, loop, MAX_CACHED_BYTES / loop->element_bytes);
  keep_branch (editor, loop, copies);
  train_at_exits (editor, loop, copies, state);
}
