/* Creating activations, and reading and writing their operands.  */

#include "analysis/activation.h"
#include "ir/query/body.h"
#include <sys/param.h>

constexpr size_t MAX_OBJECTS = 1024;

struct memory_object *
create_object (struct escape_analysis *analysis, struct activation *activation)
{
  struct memory_object *object = POOL_NEW (struct memory_object, 1);
  object->activation = activation;
  if (analysis->objects.count >= MAX_OBJECTS)
    object->escape.code = REASON_ANALYSIS_LIMIT;
  APPEND (analysis->objects, object);
  return object;
}

static struct memory_object *
get_vtable_object (struct escape_analysis *analysis, ir_decl vtable)
{
  FOR_EACH (struct memory_object, object, analysis->vtables)
    if (object->vtable == vtable)
      return object;
  struct memory_object *object = POOL_NEW (struct memory_object, 1);
  object->vtable = vtable;
  object->escape.code = REASON_STORED_OUTSIDE;
  APPEND (analysis->vtables, object);
  return object;
}

struct activation *
create_activation (struct escape_analysis *analysis,
                   const struct flow_body *body)
{
  struct activation *activation = POOL_NEW (struct activation, 1);
  *activation = (struct activation){
    .body = body,
    .index = analysis->activations.count,
    .frequency = 1,
    .values = POOL_NEW (struct value_set, body->name_limit),
    .locals = POOL_NEW (struct memory_object *, body->locals.count),
    .vtables = POOL_NEW (struct memory_object *, body->vtables.count),
    .stmts = POOL_NEW (struct stmt_state, body->stmts.count),
    .is_block_reachable = POOL_NEW (bool, body->block_count),
    .is_edge_reachable = POOL_NEW (bool, body->edge_count)
  };
  activation->is_block_reachable[0] = true;
  activation->is_edge_reachable[body->entry_edge] = true;
  for (size_t i = 0; i < body->locals.count; i++)
    {
      activation->locals[i] = create_object (analysis, activation);
      activation->locals[i]->local = body->locals.at[i];
    }
  for (size_t i = 0; i < body->vtables.count; i++)
    activation->vtables[i] = get_vtable_object (analysis, body->vtables.at[i]);
  APPEND (analysis->activations, activation);
  return activation;
}

struct value_set
get_term_value (const struct activation *activation,
                const struct ir_term *term)
{
  struct value_set value = {};
  switch (term->base)
    {
    case IR_BASE_UNKNOWN:
      return unknown_value;
    case IR_BASE_ZERO:
      value.has_zero = true;
      break;
    case IR_BASE_FUNCTION:
      value.function = term->function;
      break;
    case IR_BASE_NAME:
      value = activation->values[term->name_index];
      break;
    case IR_BASE_VTABLE:
      value = get_address_value (activation->vtables[term->name_index]);
      break;
    case IR_BASE_LOCAL:
      value = get_address_value (activation->locals[term->name_index]);
      break;
    }
  for (unsigned i = 0; i < value.address_count; i++)
    if (value.addresses[i].object->accessed_type_size < term->base_type_size)
      value.addresses[i].object->accessed_type_size = term->base_type_size;
  value = add_offset (value, term->offset, term->is_integer);
  return term->is_inexact && !term->is_memory ? obscure_value (value) : value;
}

double
get_frequency (const struct activation *activation,
               const struct flow_stmt *stmt)
{
  double frequency
      = ir_get_stmt_frequency (activation->body->function, stmt->ir);
  /* GCC divides the executions of a coroutine evenly among its states.  */
  if (activation->is_resumed && frequency > 0)
    frequency = MAX (frequency, 0.5);
  return activation->frequency * frequency;
}

struct memory_access
get_term_access (const struct activation *activation,
                 const struct ir_term *term)
{
  struct memory_access access
      = { get_term_value (activation, term), term->size, term->is_inexact };
  /* Null plus an unbounded index is any address.  */
  if (term->size < 0 && (access.pointer.has_zero || access.pointer.integer))
    join_values (&access.pointer, &unknown_value);
  return access;
}

struct value_set
read_term (const struct activation *activation, const struct ir_term *term)
{
  if (!term->is_memory)
    return get_term_value (activation, term);
  struct memory_access access = get_term_access (activation, term);
  return load_value (&access);
}

void
write_term (struct memory_state *memory, struct activation *activation,
            const struct ir_term *term, struct value_set value)
{
  if (term->is_memory)
    {
      struct memory_access access = get_term_access (activation, term);
      store_value (memory, &access, &value);
    }
  else if (term->base == IR_BASE_NAME)
    memory->is_changed
        |= join_values (&activation->values[term->name_index], &value);
}

void
move_term (struct memory_state *memory, struct activation *to,
           const struct ir_term *destination, const struct activation *from,
           const struct ir_term *source)
{
  if (!destination->is_memory || !source->is_memory)
    {
      write_term (memory, to, destination, read_term (from, source));
      return;
    }
  struct memory_access to_access = get_term_access (to, destination);
  struct memory_access from_access = get_term_access (from, source);
  copy_memory (memory, &to_access, &from_access);
}

struct value_set
get_passed_value (const struct activation *activation,
                  const struct ir_flow *flow, unsigned index, unsigned slot)
{
  if (index == RETURN_SLOT && !flow->has_return_slot)
    return unknown_value;
  struct ir_term term = index == RETURN_SLOT
                            ? flow->result
                            : get_slot (&flow->operands[index], slot);
  term.is_memory &= index != RETURN_SLOT;
  return read_term (activation, &term);
}
