/* Behind a predicted branch, the cache misses of several iterations overlap.
   Selects make addresses wait for their condition, which serializes those
   misses, and the outcomes do not show it.  So a sample also watches the
   indices.  */

#include "if-convert/locality.h"
#include "ir/query/branch.h"
#include "ir/query/statement.h"
#include "ir/query/value.h"

/* Loads from a larger object are slow enough for that to matter.  */
constexpr int64_t MAX_CACHED_BYTES = 1 << 20;
constexpr int MAX_VISITED_STMTS = 64;

struct walk
{
  const struct loop_body *body;
  scattered_index_list *indices;
  int budget;
};

/* Return true if PREDICATE holds for the definition of an input of ENTRY in
   the same iteration.  */

static bool
has_input (struct walk *walk, const struct body_stmt *entry,
           bool (*predicate) (struct walk *, const struct body_stmt *))
{
  bool is_phi = entry->operation.opcode == IR_OP_PHI;
  unsigned count
      = is_phi ? entry->block->pred_count : entry->operation.operand_count;
  for (unsigned i = 0; i < count && !entry->is_loop_carried; i++)
    {
      const struct body_stmt *input = find_body_stmt (
          walk->body, is_phi ? ir_get_input (entry->stmt, (int)i)
                             : entry->operation.operands[i]);
      if (input && input->variance == VARIANCE_DATA && --walk->budget >= 0
          && predicate (walk, input))
        return true;
    }
  return false;
}

/* Return true if ENTRY, as part of an address, may jump over more than the
   cache from one iteration to the next.  */

static bool
is_scattered_term (struct walk *walk, const struct body_stmt *entry)
{
  ir_value result = entry->operation.result;
  int64_t min = 0, max = IR_UNBOUNDED_OFFSET;
  if (ir_describe_type (ir_get_type (result)).kind == IR_INTEGER)
    ir_get_value_bounds (result, &min, &max);
  return max - min > MAX_CACHED_BYTES
         && (entry->operation.opcode == IR_OP_LOAD
             || (entry->is_loop_carried && entry->is_hashed)
             || has_input (walk, entry, is_scattered_term));
}

/* Append the index of the scattered LOAD to those of WALK.  Return false if
   its address is not an invariant plus an index.  */

static bool
add_index (struct walk *walk, const struct ir_ref *load)
{
  struct scattered_index result = { load->offset.index, MAX_CACHED_BYTES };
  const struct body_stmt *sum
      = load->pointer ? find_body_stmt (walk->body, load->pointer) : nullptr;
  if (sum && sum->variance == VARIANCE_DATA)
    {
      if (sum->operation.opcode != IR_OP_ADD
          || get_variance (walk->body, sum->operation.operands[0])
                 == VARIANCE_DATA)
        return false;
      result.index = sum->operation.operands[1];
    }
  else if (result.index && load->offset.scale >= 8)
    result.limit /= load->offset.scale / 8;
  const struct body_stmt *definition
      = result.index ? find_body_stmt (walk->body, result.index) : nullptr;
  APPEND (*walk->indices, result);
  return definition
         && dominates (definition->block, walk->body->back_edge->source);
}

/* Add the indices of the scattered loads for which ENTRY waits.  Return true
   if one has none.  */

static bool
needs_unindexed_load (struct walk *walk, const struct body_stmt *entry)
{
  if (entry->operation.opcode == IR_OP_LOAD)
    {
      struct ir_stmt_info info;
      ir_describe_stmt (entry->stmt, &info);
      bool is_small = info.from.decl
                      && info.from.offset.max - info.from.offset.min
                             <= 8 * MAX_CACHED_BYTES;
      if (!is_small && has_input (walk, entry, is_scattered_term)
          && !add_index (walk, &info.from))
        return true;
    }
  return has_input (walk, entry, needs_unindexed_load);
}

bool
find_scattered_indices (const struct region *region,
                        const struct loop_body *body, bool is_loop_carried,
                        scattered_index_list *indices)
{
  struct walk walk = { body, indices, MAX_VISITED_STMTS };
  bool precedes_access = is_loop_carried;
  for (size_t i = body->stmts.count; i-- > 0;)
    {
      const struct body_stmt *entry = &body->stmts.at[i];
      if (!is_in_region (region, entry->block))
        continue;
      precedes_access |= entry->operation.opcode >= IR_OP_LOAD;
      if (precedes_access && entry->block->succ_count > 1
          && entry->stmt == ir_get_final_stmt (entry->block->ir)
          && has_input (&walk, entry, needs_unindexed_load))
        return false;
    }
  return true;
}
