/* Hash-consing of expressions.  Ids count up in the order of creation and
   nothing walks the table, so addresses never show in a result.  */

#include "gsa/expr.h"
#include "ir/query/branch.h"
#include "ir/query/value.h"

static hashval_t
mix_hash (hashval_t hash, uintptr_t word)
{
  uint64_t product = (hash + (uint64_t)word) * 0x9e3779b97f4a7c15U;
  return (hashval_t)(product >> 32);
}

static hashval_t
hash_expr (const void *entry)
{
  const struct gsa_expr *expr = entry;
  hashval_t hash = mix_hash (expr->kind, (uintptr_t)expr->edge);
  if (expr->value)
    hash = mix_hash (hash, ir_hash_value (expr->value));
  for (unsigned i = 0; i < expr->arm_count; i++)
    hash = mix_hash (mix_hash (hash, (uintptr_t)expr->arms[i].guard),
                     expr->arms[i].expr->id);
  return mix_hash (hash, expr->otherwise ? expr->otherwise->id : 0);
}

static int
are_equal_exprs (const void *left, const void *right)
{
  const struct gsa_expr *a = left, *b = right;
  return a->kind == b->kind && a->edge == b->edge
         && a->otherwise == b->otherwise && a->arm_count == b->arm_count
         && (!a->value || ir_are_equal_values (a->value, b->value))
         && (!a->arm_count
             || !memcmp (a->arms, b->arms, a->arm_count * sizeof *a->arms));
}

void
init_expr_pool (struct expr_pool *pool)
{
  *pool = (struct expr_pool){ .table = htab_create (31, hash_expr,
                                                    are_equal_exprs, nullptr),
                              .current_mark = 1 };
  init_arena (&pool->arena);
  pool->names = ARENA_NEW (&pool->arena, const struct gsa_expr *,
                           ir_get_name_limit ());
}

void
destroy_expr_pool (struct expr_pool *pool)
{
  htab_delete (pool->table);
  free ((void *)pool->exprs);
  free ((void *)pool->collected);
  free (pool->marks);
  destroy_arena (&pool->arena);
}

static struct gsa_expr *
add_expr (struct expr_pool *pool, struct gsa_expr node)
{
  node.id = pool->count;
  if (node.arm_count)
    node.arms = obstack_copy (&pool->arena, node.arms,
                              node.arm_count * sizeof *node.arms);
  if (pool->count == pool->capacity)
    {
      pool->capacity = 2 * pool->capacity + 16;
      pool->exprs
          = XRESIZEVEC (const struct gsa_expr *, pool->exprs, pool->capacity);
      pool->collected = XRESIZEVEC (const struct gsa_expr *, pool->collected,
                                    pool->capacity);
      pool->marks = XRESIZEVEC (unsigned, pool->marks, pool->capacity);
    }
  struct gsa_expr *added = obstack_copy (&pool->arena, &node, sizeof node);
  pool->marks[pool->count] = 0;
  pool->exprs[pool->count++] = added;
  return added;
}

static const struct gsa_expr *
intern_expr (struct expr_pool *pool, struct gsa_expr node)
{
  void **slot = htab_find_slot (pool->table, &node, INSERT);
  if (!*slot)
    *slot = add_expr (pool, node);
  return *slot;
}

const struct gsa_expr *
get_bottom_expr (struct expr_pool *pool)
{
  return intern_expr (pool, (struct gsa_expr){ .kind = GSA_BOTTOM });
}

const struct gsa_expr *
get_continue_expr (struct expr_pool *pool)
{
  return intern_expr (pool, (struct gsa_expr){ .kind = GSA_CONTINUE });
}

const struct gsa_expr *
get_reached_expr (struct expr_pool *pool)
{
  return intern_expr (pool, (struct gsa_expr){ .kind = GSA_REACHED });
}

const struct gsa_expr *
get_value_expr (struct expr_pool *pool, ir_value value)
{
  struct gsa_expr leaf = { .kind = GSA_LEAF_VALUE, .value = value };
  unsigned index = ir_get_name_index (value);
  if (index && !pool->names[index])
    pool->names[index] = add_expr (pool, leaf);
  return index ? pool->names[index] : intern_expr (pool, leaf);
}

const struct gsa_expr *
get_exit_expr (struct expr_pool *pool, ir_edge edge)
{
  return intern_expr (pool,
                      (struct gsa_expr){ .kind = GSA_EXIT, .edge = edge });
}

const struct gsa_expr *
get_decision_expr (struct expr_pool *pool, struct gsa_expr node)
{
  const struct gsa_expr *first
      = node.otherwise ? node.otherwise : node.arms[0].expr;
  bool differ = false;
  node.has_opaque_guard = first->has_opaque_guard;
  for (unsigned i = 0; i < node.arm_count; i++)
    {
      differ |= node.arms[i].expr != first;
      node.has_opaque_guard |= node.arms[i].expr->has_opaque_guard
                               || node.arms[i].guard->kind == GSA_OPAQUE;
    }
  return differ ? intern_expr (pool, node) : first;
}

static void
collect_if_unmarked (struct expr_pool *pool, const struct gsa_expr *expr,
                     unsigned *count)
{
  if (!expr || pool->marks[expr->id] == pool->current_mark)
    return;
  pool->marks[expr->id] = pool->current_mark;
  pool->collected[(*count)++] = expr;
}

static int
compare_expr_ids (const void *a, const void *b)
{
  unsigned left = (*(const struct gsa_expr *const *)a)->id;
  unsigned right = (*(const struct gsa_expr *const *)b)->id;
  return (left > right) - (left < right);
}

struct expr_list
collect_unmarked_exprs (struct expr_pool *pool, const struct gsa_expr *root)
{
  unsigned count = 0;
  collect_if_unmarked (pool, root, &count);
  for (unsigned i = 0; i < count; i++)
    for (unsigned j = 0; j < get_child_count (pool->collected[i]); j++)
      collect_if_unmarked (pool, get_child (pool->collected[i], j), &count);
  if (count > 1)
    qsort ((void *)pool->collected, count, sizeof *pool->collected,
           compare_expr_ids);
  return (struct expr_list){ count, pool->collected };
}
