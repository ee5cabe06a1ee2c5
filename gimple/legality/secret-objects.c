/* A zeroization is a fill of bytes that no later statement reads.  The search
   for a read enters the callees that the escape analysis has entered, so it
   sees the function as it would be after inlining.  */

#include "legality/secret-objects.h"
#include "ir/query/body.h"
#include "legality/inlining.h"

struct search
{
  const struct memory_object *object;
  struct byte_range range;
  bool **is_visited;  /* By activation and block.  */
  bool *has_returned; /* By activation: a path has reached its end.  */
};

bool
stores_constant (const struct ir_flow *flow)
{
  return flow->kind == IR_FLOW_FILL_BYTES
         || (flow->kind == IR_FLOW_MOVE && flow->result.is_memory
             && flow->operands->base != IR_BASE_NAME);
}

/* Return the bytes of OBJECT that the memory operand TERM may access.  */

static struct byte_range
find_accessed_range (const struct activation *activation,
                     const struct ir_term *term,
                     const struct memory_object *object)
{
  if (!term->is_memory)
    return (struct byte_range){};
  struct memory_access access
      = { get_term_value (activation, term), term->size, term->is_inexact };
  const struct address *address = find_address (&access.pointer, object);
  return address ? get_accessed_range (&access, address)
                 : (struct byte_range){};
}

/* Whether the operand INDEX of the call STMT points to OBJECT or to an object
   that does.  */

static bool
passes_object (const struct activation *activation,
               const struct flow_stmt *stmt, unsigned index,
               const struct memory_object *object)
{
  struct value_set value
      = get_term_value (activation, &stmt->flow.operands[index]);
  for (unsigned i = 0; i < value.address_count; i++)
    if (value.addresses[i].object == object
        || holds_address (value.addresses[i].object, object))
      return true;
  return false;
}

static bool
is_summarized_call (const struct activation *activation,
                    const struct flow_stmt *stmt)
{
  const struct stmt_state *state = get_stmt_state (activation, stmt);
  return stmt->flow.kind == IR_FLOW_CALL && !(state->target && state->callee);
}

/* Return the bytes of OBJECT that STMT may fill with a constant.  */

static struct byte_range
find_filled_range (const struct activation *activation,
                   const struct flow_stmt *stmt,
                   const struct memory_object *object)
{
  const struct ir_flow *flow = &stmt->flow;
  if (flow->kind == IR_FLOW_FILL_BYTES)
    return find_accessed_range (activation, flow->operands, object);
  if (flow->kind == IR_FLOW_MOVE && flow->result.is_memory
      && flow->operands->base == IR_BASE_ZERO
      && flow->result.size >= MIN_SECRET_BYTES && !flow->result.is_inexact)
    return find_accessed_range (activation, &flow->result, object);
  /* The mark stands for loops and for sequences of small stores.  */
  if (stores_constant (flow)
      && ir_has_mark (activation->body->function, IR_MARK_NO_INLINE))
    return find_accessed_range (activation, &flow->result, object);
  ir_function target = get_stmt_state (activation, stmt)->target;
  target = target ? ir_resolve_alias (target) : nullptr;
  if (target && is_summarized_call (activation, stmt))
    for (unsigned i = 1; i < flow->operand_count; i++)
      if (passes_object (activation, stmt, i, object)
          && reaches_no_inline_mark (target))
        for (unsigned slot = 0; slot < count_slots (&flow->operands[i]);
             slot++)
          {
            struct pointer_effects effects
                = get_pointer_effects (stmt->ir, flow, target, i, slot);
            if (effects.is_written || effects.is_written_indirectly)
              return (struct byte_range){ 0, UNBOUNDED_BYTES, false };
          }
  return (struct byte_range){};
}

static bool
reads_range (const struct search *search, const struct activation *activation,
             const struct flow_stmt *stmt)
{
  const struct ir_flow *flow = &stmt->flow;
  bool writes_operand
      = flow->kind == IR_FLOW_FILL_BYTES || flow->kind == IR_FLOW_COPY_BYTES;
  for (unsigned i = writes_operand; i < flow->operand_count; i++)
    {
      struct byte_range range = find_accessed_range (
          activation, &flow->operands[i], search->object);
      if ((range.begin != range.end
           && do_ranges_overlap (range, search->range))
          || (is_summarized_call (activation, stmt)
              && passes_object (activation, stmt, i, search->object)
              && !find_filled_range (activation, stmt, search->object).end))
        return true;
    }
  return false;
}

/* Whether RANGE of OBJECT may hold something other than constants.  */

static bool
holds_data (const struct memory_object *object, struct byte_range range)
{
  for (size_t i = 0; i < object->cells.count; i++)
    if (object->cells.at[i].value.has_unknown
        && do_ranges_overlap (object->cells.at[i].range, range))
      return true;
  return object->escape.code;
}

static bool is_read_from (struct search *search,
                          const struct activation *activation, unsigned index,
                          const struct flow_stmt *stmt);

static bool
is_read_from_block (struct search *search, const struct activation *activation,
                    unsigned index)
{
  const struct flow_body *body = activation->body;
  bool **is_visited = &search->is_visited[activation->index];
  if (!*is_visited)
    *is_visited = POOL_NEW (bool, body->block_count);
  if ((*is_visited)[index])
    return false;
  (*is_visited)[index] = true;
  return is_read_from (search, activation, index,
                       body->stmts.at + body->blocks[index].first_stmt);
}

/* Whether the bytes of SEARCH may be read at or after STMT, which is in the
   block INDEX, before ACTIVATION returns.  */

static bool
is_read_from (struct search *search, const struct activation *activation,
              unsigned index, const struct flow_stmt *stmt)
{
  const struct flow_block *block = &activation->body->blocks[index];
  for (; stmt < activation->body->stmts.at + block->stmt_end; stmt++)
    {
      const struct stmt_state *state = get_stmt_state (activation, stmt);
      if (state->allocated == search->object)
        return false;
      if (reads_range (search, activation, stmt)
          || (state->callee && is_read_from_block (search, state->callee, 0)))
        return true;
      if (state->callee && !search->has_returned[state->callee->index])
        return false;
      search->has_returned[activation->index]
          |= stmt->flow.kind == IR_FLOW_RETURN;
    }
  /* The next iteration of a loop may have a new instance of a local.  */
  for (size_t i = 0; i < block->succs.count; i++)
    {
      const struct flow_edge *edge = &block->succs.at[i];
      if (activation->is_edge_reachable[edge->number]
          && (edge->dest > index || !search->object->local)
          && is_read_from_block (search, activation, edge->dest))
        return true;
    }
  return false;
}

static bool
is_read_after (struct search *search, const struct activation *activation,
               const struct flow_stmt *stmt)
{
  for (; activation; stmt = activation->call, activation = activation->caller)
    if (is_read_from (search, activation,
                      find_block_index (activation->body, stmt), stmt + 1))
      return true;
  return false;
}

ir_stmt
find_zeroizing_stmt (const struct escape_analysis *analysis,
                     const struct memory_object *object)
{
  if (!object->escape.code && object->written_end < MIN_SECRET_BYTES)
    return nullptr;
  FOR_EACH (const struct activation, activation, analysis->activations)
    {
      int64_t byte_count = 0;
      FOR_EACH_REACHABLE_STMT (stmt, activation)
      {
        struct search search
            = { .object = object,
                .range = find_filled_range (activation, stmt, object) };
        if (search.range.begin == search.range.end
            || !holds_data (object, search.range))
          continue;
        search.is_visited = POOL_NEW (bool *, analysis->activations.count);
        search.has_returned = POOL_NEW (bool, analysis->activations.count);
        if (!is_read_after (&search, activation, stmt))
          byte_count += search.range.end - search.range.begin;
        if (byte_count >= MIN_SECRET_BYTES)
          return stmt->ir;
      }
    }
  return nullptr;
}
