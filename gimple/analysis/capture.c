/* Summaries of parameters, by following the uses of each through SSA names and
   through locals whose address is not taken.  */

#include "analysis/capture.h"
#include "ir/query/body.h"
#include "ir/query/cfg.h"
#include "ir/query/statement.h"
#include "ir/query/value.h"
#include "ir/query/variable.h"
#include "support/pool.h"
#include <libiberty.h>
#include <splay-tree.h>
#include <stdlib.h>
#include <string.h>

constexpr unsigned MAX_OPERANDS = 9; /* The return slot and 8 arguments.  */
constexpr unsigned MAX_SLOTS = 2;
constexpr unsigned MAX_FOLLOWED_NAMES = 256;
constexpr unsigned MAX_RECURSION_ROUNDS = 6;
constexpr unsigned MAX_CALL_DEPTH = 6;

/* By operand index.  */
struct summary
{
  struct pointer_effects operands[MAX_OPERANDS][MAX_SLOTS];
};

struct local_use
{
  ir_decl local;
  ir_stmt stmt;
};

/* The state while FUNCTION is summarized.  */
struct summarizer
{
  ir_function function;
  struct summary assumed; /* For the calls of FUNCTION in its own body.  */
  bool is_assumption_used, has_local_uses;
  LIST (struct local_use) local_uses;
};

static const struct pointer_effects unknown_effects = { .is_captured = true };

static splay_tree summaries;          /* By function id.  */
static struct summarizer *summarizer; /* The innermost one, or null.  */
static bool summarizes_on_demand;
static unsigned call_depth;

/* A name, or the pointer at the byte POSITION of LOCAL, that is derived from
   the parameter or from what that points to.  */
struct derived_name
{
  ir_value name;
  ir_decl local;
  int64_t position;
  /* The contents that it was loaded from; 0 if it is the parameter plus
     OFFSET or, with IS_INEXACT, plus anything.  */
  uint64_t contents;
  int64_t offset;
  bool is_inexact;
};

struct walk
{
  struct pointer_effects effects;
  struct derived_name names[MAX_FOLLOWED_NAMES], current;
  unsigned name_count;
};

static void
capture_name (struct walk *walk, const struct derived_name *name)
{
  walk->effects.captured_contents |= name->contents;
  walk->effects.is_captured |= !name->contents;
}

unsigned
count_slots (const struct ir_term *operand)
{
  return operand->is_memory && !operand->is_inexact
                 && operand->size == MAX_SLOTS * ir_get_pointer_size ()
             ? MAX_SLOTS
             : 1;
}

struct ir_term
get_slot (const struct ir_term *operand, unsigned slot)
{
  struct ir_term part = *operand;
  part.size /= count_slots (operand);
  part.offset += slot * part.size;
  return part;
}

/* Whether every access to the memory TERM names its variable, in this
   function.  */

static bool
is_tracked_local (const struct ir_term *term)
{
  return term->base == IR_BASE_LOCAL && !term->is_inexact
         && !ir_is_address_taken (term->local)
         && !ir_describe_variable (term->local).is_result;
}

/* Record that DESTINATION, a name or a slot, receives the value DERIVED.  */

static void
follow_copy (struct walk *walk, const struct ir_term *destination,
             struct derived_name derived)
{
  if (destination->is_memory
      && (destination->size != ir_get_pointer_size ()
          || !is_tracked_local (destination)))
    return capture_name (walk, &derived);
  if (!destination->is_memory && destination->base != IR_BASE_NAME)
    return;
  derived.name = destination->is_memory ? nullptr : destination->name;
  derived.local = destination->is_memory ? destination->local : nullptr;
  derived.position = destination->offset;
  for (const struct derived_name *known = walk->names;
       known < walk->names + walk->name_count; known++)
    if (known->name == derived.name && known->local == derived.local
        && known->position == derived.position
        && known->contents == derived.contents)
      {
        if (derived.contents || known->is_inexact
            || (!derived.is_inexact && known->offset == derived.offset))
          return;
        derived.is_inexact = true;
      }
  if (walk->name_count == MAX_FOLLOWED_NAMES)
    capture_name (walk, &derived);
  else
    walk->names[walk->name_count++] = derived;
}

/* Record that some part of RESULT receives the value DERIVED.  */

static void
follow_result (struct walk *walk, const struct ir_term *result,
               struct derived_name derived)
{
  for (unsigned slot = 0; slot < count_slots (result); slot++)
    {
      struct ir_term destination = get_slot (result, slot);
      follow_copy (walk, &destination, derived);
    }
}

/* Return the contents that are SIZE bytes at ADDRESS.  */

static uint64_t
get_contents_mask (const struct derived_name *address, int64_t size)
{
  int64_t end = address->offset + size;
  if (address->is_inexact || size <= 0 || address->offset < 0
      || end > 63 * CAPTURE_GRANULE)
    return ALL_CONTENTS;
  return (2ULL << (end - 1) / CAPTURE_GRANULE)
         - (1ULL << address->offset / CAPTURE_GRANULE);
}

/* Return the contents of the parameter that are CONTENTS of ADDRESS.  */

static uint64_t
shift_contents (const struct derived_name *address, uint64_t contents)
{
  uint64_t result = contents == ALL_CONTENTS ? contents : 0;
  struct derived_name granule = *address;
  for (; contents && result != ALL_CONTENTS;
       contents >>= 1, granule.offset += CAPTURE_GRANULE)
    if (contents & 1)
      result |= get_contents_mask (&granule, CAPTURE_GRANULE);
  return result;
}

static void
record_write (struct walk *walk)
{
  walk->effects.is_written |= !walk->current.contents;
  walk->effects.is_written_indirectly |= walk->current.contents != 0;
}

/* ADDRESS is in SLOT of the operand INDEX of CALL, whose statement is STMT. */

static void
follow_argument (struct walk *walk, ir_stmt stmt, const struct ir_flow *call,
                 struct derived_name address, unsigned index, unsigned slot)
{
  ir_function callee = call->operands->base == IR_BASE_FUNCTION
                           ? call->operands->function
                           : nullptr;
  struct pointer_effects effects
      = get_pointer_effects (stmt, call, callee, index, slot);
  if (effects.is_captured || call->contract == IR_CONTRACT_PARSES)
    capture_name (walk, &address);
  if (effects.is_written)
    record_write (walk);
  walk->effects.is_written_indirectly |= effects.is_written_indirectly;
  if (address.contents)
    walk->effects.dereferenced_contents |= address.contents;
  else
    {
      walk->effects.captured_contents
          |= shift_contents (&address, effects.captured_contents);
      walk->effects.dereferenced_contents
          |= shift_contents (&address, effects.dereferenced_contents);
    }
  address.is_inexact = true;
  if (effects.is_returned)
    follow_result (walk, &call->result, address);
}

/* Follow OPERAND, which has INDEX in FLOW and is based on the current name. */

static void
follow_operand (struct walk *walk, ir_stmt stmt, const struct ir_flow *flow,
                const struct ir_term *operand, unsigned index)
{
  struct derived_name derived = walk->current;
  derived.offset += operand->offset;
  derived.is_inexact |= operand->is_inexact;
  bool writes_bytes = index == 0
                      && (flow->kind == IR_FLOW_COPY_BYTES
                          || flow->kind == IR_FLOW_FILL_BYTES);
  if (writes_bytes)
    {
      record_write (walk);
      follow_result (walk, &flow->result, derived);
      return;
    }
  if (operand->is_memory && flow->kind != IR_FLOW_OPAQUE)
    {
      walk->effects.dereferenced_contents |= derived.contents;
      if (derived.contents)
        return;
      derived = (struct derived_name){ .contents = get_contents_mask (
                                           &derived, operand->size) };
      if (flow->kind == IR_FLOW_MOVE && !flow->extracts_bits)
        follow_result (walk, &flow->result, derived);
      else
        capture_name (walk, &derived);
      return;
    }
  switch (flow->extracts_bits ? IR_FLOW_OPAQUE : flow->kind)
    {
    case IR_FLOW_EQUAL:
    case IR_FLOW_NOT_EQUAL:
    case IR_FLOW_SWITCH:
      break;
    case IR_FLOW_ADVANCE:
    case IR_FLOW_ADD:
    case IR_FLOW_ALIGN:
    case IR_FLOW_COMPUTE:
      derived.is_inexact = true;
      [[fallthrough]];
    case IR_FLOW_MOVE:
    case IR_FLOW_PHI:
      follow_result (walk, &flow->result, derived);
      break;
    case IR_FLOW_RETURN:
      walk->effects.is_returned |= !derived.contents;
      walk->effects.captured_contents |= derived.contents;
      break;
    case IR_FLOW_CALL:
      if (index > 0)
        follow_argument (walk, stmt, flow, derived, index, 0);
      break;
    default:
      capture_name (walk, &derived);
    }
}

/* Follow the operand INDEX of FLOW, which is a part of the current local.  */

static void
follow_local_operand (struct walk *walk, ir_stmt stmt,
                      const struct ir_flow *flow, unsigned index)
{
  const struct ir_term *operand = &flow->operands[index];
  int64_t size = ir_get_pointer_size (),
          distance = walk->current.position - operand->offset;
  if (operand->is_memory && operand->size >= 0
      && (distance >= operand->size || distance <= -size))
    return;
  bool is_contained = operand->is_memory && !operand->is_inexact
                      && distance >= 0 && distance + size <= operand->size;
  bool is_slot = is_contained && distance % size == 0
                 && operand->size == count_slots (operand) * size;
  if (is_contained && flow->kind == IR_FLOW_MOVE && flow->result.is_memory)
    {
      struct ir_term destination = flow->result;
      destination.offset += distance;
      destination.size = size;
      follow_copy (walk, &destination, walk->current);
    }
  else if (is_slot && flow->kind == IR_FLOW_CALL)
    follow_argument (walk, stmt, flow, walk->current, index, distance / size);
  else if (is_slot
           && (flow->kind == IR_FLOW_MOVE || flow->kind == IR_FLOW_RETURN))
    follow_operand (walk, stmt, flow, &(struct ir_term){}, index);
  else
    capture_name (walk, &walk->current);
}

static bool
is_based_on (const struct ir_term *term, ir_value name)
{
  return term->base == IR_BASE_NAME && term->name == name;
}

static void
follow_use (void *data, ir_stmt stmt)
{
  struct walk *walk = data;
  if (walk->effects.is_captured)
    return;
  struct ir_flow flow;
  ir_describe_flow (stmt, &flow);
  if (flow.result.is_memory && is_based_on (&flow.result, walk->current.name))
    {
      record_write (walk);
      if (flow.has_return_slot)
        capture_name (walk, &walk->current);
    }
  /* Summarizing a callee invalidates the bridge's operands.  */
  struct ir_term operands[MAX_OPERANDS];
  if (flow.kind == IR_FLOW_CALL)
    {
      if (flow.operand_count > MAX_OPERANDS)
        {
          walk->effects.is_captured = true;
          return;
        }
      flow.operands = memcpy (operands, flow.operands,
                              flow.operand_count * sizeof *operands);
    }
  for (unsigned i = 0; i < flow.operand_count; i++)
    if (is_based_on (&flow.operands[i], walk->current.name))
      follow_operand (walk, stmt, &flow, &flow.operands[i], i);
    else if (flow.operands[i].base == IR_BASE_LOCAL
             && flow.operands[i].local == walk->current.local)
      follow_local_operand (walk, stmt, &flow, i);
}

static void
find_local_uses (void)
{
  summarizer->has_local_uses = true;
  ir_block *blocks = POOL_NEW (ir_block, ir_get_block_limit ());
  for (unsigned i = 0, count = ir_get_reverse_postorder (blocks); i < count;
       i++)
    for (ir_stmt stmt = ir_get_first_stmt (blocks[i]); stmt;
         stmt = ir_get_next_stmt (stmt))
      {
        struct ir_flow flow;
        ir_describe_flow (stmt, &flow);
        for (unsigned j = 0; j < flow.operand_count; j++)
          if (flow.operands[j].base == IR_BASE_LOCAL
              && !ir_is_address_taken (flow.operands[j].local))
            APPEND (summarizer->local_uses,
                    (struct local_use){ flow.operands[j].local, stmt });
      }
}

static void
follow_local_uses (struct walk *walk)
{
  if (!summarizer->has_local_uses)
    find_local_uses ();
  for (size_t i = 0; i < summarizer->local_uses.count; i++)
    if (summarizer->local_uses.at[i].local == walk->current.local)
      follow_use (walk, summarizer->local_uses.at[i].stmt);
}

static struct pointer_effects
summarize_parameter (const struct ir_term *parameter)
{
  if (!parameter->is_memory && parameter->base == IR_BASE_NAME
      && ir_describe_type (ir_get_type (parameter->name)).kind != IR_POINTER)
    return unknown_effects;
  struct walk walk;
  walk.effects = (struct pointer_effects){};
  walk.name_count = 0;
  follow_copy (&walk, parameter, (struct derived_name){});
  for (unsigned i = 0; i < walk.name_count && !walk.effects.is_captured; i++)
    {
      walk.current = walk.names[i];
      if (walk.current.local)
        follow_local_uses (&walk);
      else
        ir_for_each_use (walk.current.name, follow_use, &walk);
    }
  return walk.effects.is_captured ? unknown_effects : walk.effects;
}

static bool
are_equal_effects (const struct pointer_effects *a,
                   const struct pointer_effects *b)
{
  return a->is_captured == b->is_captured && a->is_returned == b->is_returned
         && a->is_written == b->is_written
         && a->is_written_indirectly == b->is_written_indirectly
         && a->captured_contents == b->captured_contents
         && a->dereferenced_contents == b->dereferenced_contents;
}

/* Recompute the assumed summary of the current function.  Return whether it
   was based on a different assumption.  */

static bool
update_assumed_summary (void)
{
  struct ir_term terms[MAX_OPERANDS];
  terms[RETURN_SLOT] = ir_get_result_term ();
  unsigned count = 1 + ir_get_parameter_terms (terms + 1, MAX_OPERANDS - 1);
  bool is_changed = false;
  for (unsigned i = 0; i < MAX_OPERANDS; i++)
    for (unsigned slot = 0; slot < MAX_SLOTS; slot++)
      {
        struct pointer_effects *assumed
            = &summarizer->assumed.operands[i][slot],
            effects = unknown_effects;
        if (i < count && slot < count_slots (&terms[i])
            && !assumed->is_captured)
          {
            struct ir_term parameter = get_slot (&terms[i], slot);
            effects = summarize_parameter (&parameter);
          }
        is_changed |= !are_equal_effects (assumed, &effects);
        *assumed = effects;
      }
  return is_changed && summarizer->is_assumption_used;
}

static void
detect_forwarding (void *forwards_arguments, ir_stmt, ir_function callee)
{
  if (callee
      && strcmp (ir_describe_body (callee).name, "__builtin_apply_args") == 0)
    *(bool *)forwards_arguments = true;
}

void
summarize_current_function (void)
{
  if (!summaries)
    summaries = splay_tree_new (splay_tree_compare_ints, nullptr,
                                splay_tree_delete_pointers);
  /* A recursive call from another function sees this initial state.  */
  struct summary *summary = XNEW (struct summary);
  for (unsigned i = 0; i < MAX_OPERANDS; i++)
    for (unsigned slot = 0; slot < MAX_SLOTS; slot++)
      summary->operands[i][slot] = unknown_effects;
  splay_tree_insert (summaries, ir_describe_body (ir_get_current_node ()).id,
                     (splay_tree_value)summary);

  bool forwards_arguments = false;
  ir_visit_calls (ir_get_current_node (), detect_forwarding,
                  &forwards_arguments);
  if (forwards_arguments)
    return;

  struct summarizer state = { .function = ir_get_current_node () },
                    *outer = summarizer;
  summarizer = &state;
  for (unsigned round = 0; round < MAX_RECURSION_ROUNDS; round++)
    if (!update_assumed_summary ())
      {
        *summary = state.assumed;
        break;
      }
  summarizer = outer;
}

static const struct summary *
find_summary (ir_function function)
{
  if (summarizer && summarizer->function == function)
    {
      summarizer->is_assumption_used = true;
      return &summarizer->assumed;
    }
  struct ir_body_info info = ir_describe_body (function);
  splay_tree_node node
      = summaries ? splay_tree_lookup (summaries, info.id) : nullptr;
  if (node)
    return (const struct summary *)node->value;
  if (!summarizes_on_demand || !info.has_body || call_depth == MAX_CALL_DEPTH)
    return nullptr;
  call_depth++;
  ir_enter_function (function);
  summarize_current_function ();
  ir_leave_function ();
  call_depth--;
  return find_summary (function);
}

struct pointer_effects
get_pointer_effects (ir_stmt stmt, const struct ir_flow *call,
                     ir_function callee, unsigned operand_index, unsigned slot)
{
  bool is_aggregate = operand_index != RETURN_SLOT
                      && call->operands[operand_index].is_memory;
  if (is_aggregate && call->operands[operand_index].is_inexact)
    return unknown_effects;
  callee = callee ? ir_resolve_alias (callee) : nullptr;
  const struct summary *summary = callee ? find_summary (callee) : nullptr;
  if (summary && operand_index < MAX_OPERANDS
      && !summary->operands[operand_index][slot].is_captured
      && ir_matches_signature (stmt, callee))
    return call->returns_new_block
                   && summary->operands[operand_index][slot].is_returned
               ? unknown_effects
               : summary->operands[operand_index][slot];
  if (call->contract == IR_CONTRACT_NONE || is_aggregate
      || operand_index == RETURN_SLOT
      || (call->contract == IR_CONTRACT_WRITES
          && !ir_is_pointer_argument (stmt, operand_index - 1)))
    return unknown_effects;
  bool writes = call->contract == IR_CONTRACT_WRITES;
  /* A function that only reads can pass on nothing but its result.  */
  return (struct pointer_effects){
    .is_returned = call->may_return_argument,
    .is_written = writes,
    .captured_contents = writes || call->may_return_argument ? ALL_CONTENTS : 0
  };
}

void
reset_capture_summaries (bool is_on_demand)
{
  if (summaries)
    splay_tree_delete (summaries);
  summaries = nullptr;
  summarizes_on_demand = is_on_demand;
}
