/* GCC makes no tail call while a local whose address has escaped is live.  Its
   later passes may delete almost anything that follows a call, so each call
   counts from which the function can return without freeing a block.  */

#include "legality/tail-calls.h"
#include "ir/query/value.h"
#include "legality/recursion.h"

/* What may happen on some path that starts at a point.  */
enum path_property : uint8_t
{
  USES_BLOCK = 1, /* Or an object that holds its address.  */
  RETURNS_WITHOUT_RELEASE = 2
};

struct search
{
  const struct activation *root;
  object_set objects;
  uint8_t *entry_properties; /* By block.  */
  bool *follows_allocation;  /* Likewise, at its entry.  */
  struct tail_calls result;
};

static bool
is_use (const struct search *search, const struct flow_stmt *stmt)
{
  return passes_object (search->root, &stmt->flow, &search->objects);
}

/* Whether STMT frees the very result of an allocation in SEARCH.  GCC deletes
   any other release on the paths where it finds the pointer to be null.  */

static bool
is_certain_release (const struct search *search, const struct flow_stmt *stmt)
{
  const struct ir_term *pointer = stmt->flow.operands;
  if (stmt->flow.kind == IR_FLOW_RELEASE && pointer->base == IR_BASE_NAME)
    FOR_EACH (const struct memory_object, object, search->objects)
      if (object->allocation
          && object->allocation->ir
                 == ir_get_definition (ir_skip_copies (pointer->name)))
        return true;
  return false;
}

/* Return the properties before STMT, given those AFTER it.  */

static unsigned
step_backward (const struct search *search, const struct flow_stmt *stmt,
               unsigned after)
{
  if (stmt->flow.kind == IR_FLOW_RETURN)
    return RETURNS_WITHOUT_RELEASE;
  if (!is_use (search, stmt))
    return after;
  return is_certain_release (search, stmt) ? USES_BLOCK : after | USES_BLOCK;
}

/* Propagate the state of SEARCH through the block INDEX, and return whether it
   has changed.  With IS_FINAL, add the calls of that block to the result.  */

static bool
visit_block (struct search *search, unsigned index, bool is_final)
{
  const struct flow_body *body = search->root->body;
  const struct flow_block *block = &body->blocks[index];
  const struct flow_stmt *begin = body->stmts.at + block->first_stmt,
                         *end = body->stmts.at + block->stmt_end,
                         *allocation = begin;
  while (!search->follows_allocation[index] && allocation < end
         && !((allocation->flow.kind == IR_FLOW_ALLOCATE
               || allocation->flow.kind == IR_FLOW_REALLOCATE)
              && is_use (search, allocation)))
    allocation++;

  bool is_changed = false;
  unsigned properties = 0;
  for (size_t i = 0; i < block->succs.count; i++)
    {
      unsigned successor = block->succs.at[i].dest;
      properties |= search->entry_properties[successor];
      if ((search->follows_allocation[index] || allocation < end)
          && !search->follows_allocation[successor])
        is_changed = search->follows_allocation[successor] = true;
    }
  for (const struct flow_stmt *stmt = end; stmt-- > begin;)
    {
      properties = step_backward (search, stmt, properties);
      if (is_final && stmt >= allocation
          && properties & RETURNS_WITHOUT_RELEASE
          && may_reenter (search->root, stmt, true))
        {
          APPEND (search->result.calls, stmt->ir);
          search->result.is_buffer_live |= properties & USES_BLOCK;
        }
    }
  is_changed |= properties != search->entry_properties[index];
  search->entry_properties[index] = properties;
  return is_changed;
}

struct tail_calls
find_tail_calls (const struct escape_analysis *analysis, object_set blocks)
{
  const struct activation *root = analysis->activations.at[0];
  unsigned block_count = root->body->block_count;
  struct search search = { root,
                           blocks,
                           POOL_NEW (uint8_t, block_count),
                           POOL_NEW (bool, block_count),
                           {} };
  add_holders (analysis, &search.objects);
  for (bool is_changed = true, is_final = false; !is_final;)
    {
      is_final = !is_changed;
      is_changed = false;
      /* Each property needs only a few sweeps in its own direction.  */
      for (unsigned i = 0; !is_final && i < block_count; i++)
        if (root->is_block_reachable[i])
          is_changed |= visit_block (&search, i, false);
      for (unsigned i = block_count; i-- > 0;)
        if (root->is_block_reachable[i])
          is_changed |= visit_block (&search, i, is_final);
    }
  return search.result;
}
