/* Reading a loop, and classifying its values by how they vary.  */

#include "if-convert/loop-body.h"
#include "cost/operation.h"
#include "ir/query/access.h"
#include "ir/query/branch.h"
#include "ir/query/cfg.h"
#include "ir/query/value.h"

constexpr unsigned MAX_LOOP_BLOCKS = 128;
constexpr unsigned MAX_LOOP_STMTS = 512;
constexpr unsigned MAX_CARRIED_VALUES = 24;

static int
compare_name_indices (const void *a, const void *b)
{
  unsigned left = (*(const struct body_stmt *const *)a)->name_index;
  unsigned right = (*(const struct body_stmt *const *)b)->name_index;
  return (left > right) - (left < right);
}

struct body_stmt *
find_body_stmt (const struct loop_body *body, ir_value value)
{
  unsigned index = ir_get_name_index (value);
  for (size_t low = 0, high = index ? body->by_name.count : 0; low < high;)
    {
      size_t middle = (low + high) / 2;
      if (body->by_name.at[middle]->name_index == index)
        return body->by_name.at[middle];
      if (body->by_name.at[middle]->name_index < index)
        low = middle + 1;
      else
        high = middle;
    }
  return nullptr;
}

bool
is_defined_in_body (const struct loop_body *body, ir_value value)
{
  return find_definition_in_loop (body->graph, body->header, value);
}

enum loop_variance
get_variance (const struct loop_body *body, ir_value value)
{
  const struct body_stmt *definition = find_body_stmt (body, value);
  return definition ? definition->variance : VARIANCE_INVARIANT;
}

bool
is_access_of_variance (const struct loop_body *body,
                       const struct body_stmt *entry,
                       enum loop_variance variance)
{
  const struct ir_operation *operation = &entry->operation;
  if (operation->opcode != IR_OP_LOAD && operation->opcode != IR_OP_STORE)
    return false;
  ir_value value = operation->opcode == IR_OP_STORE
                       ? ir_get_stored_value (entry->stmt)
                       : nullptr;
  for (unsigned i = 0; i < operation->operand_count; i++)
    if (operation->operands[i] != value
        && get_variance (body, operation->operands[i]) > variance)
      return false;
  return true;
}

static void
merge_variance (const struct loop_body *body, struct body_stmt *entry,
                ir_value input)
{
  const struct body_stmt *definition = find_body_stmt (body, input);
  if (!definition)
    return;
  if (definition->variance > entry->variance)
    entry->variance = definition->variance;
  entry->is_hashed |= definition->is_hashed;
}

static void
classify_stmt (const struct loop_body *body, struct body_stmt *entry)
{
  const struct ir_operation *operation = &entry->operation;
  if (operation->opcode == IR_OP_PHI)
    {
      for (unsigned i = 0; i < entry->block->pred_count; i++)
        merge_variance (
            body, entry,
            ir_get_phi_argument (entry->stmt, entry->block->preds[i]->ir));
      if (entry->is_hashed)
        entry->variance = VARIANCE_DATA;
      else if (entry->variance == VARIANCE_INVARIANT)
        entry->variance = VARIANCE_REGULAR;
      return;
    }

  entry->variance = VARIANCE_INVARIANT;
  for (unsigned i = 0; i < operation->operand_count; i++)
    merge_variance (body, entry, operation->operands[i]);
  bool varies = entry->variance != VARIANCE_INVARIANT;
  if (operation->opcode == IR_OP_LOAD || operation->opcode == IR_OP_CALL)
    {
      entry->variance = varies || operation->opcode == IR_OP_CALL
                            ? VARIANCE_DATA
                            : VARIANCE_REGULAR;
      entry->is_hashed = false;
    }
  else if (operation->opcode == IR_OP_SHIFT || operation->opcode == IR_OP_XOR
           || (operation->opcode == IR_OP_MULTIPLY
               && !is_address_scaling (operation)))
    entry->is_hashed |= varies;
}

/* Add BLOCK to BODY, and return false if that exceeds a limit.  */

static bool
read_block (struct loop_body *body, const struct graph_block *block)
{
  APPEND (body->blocks, block);
  body->has_inner_loop |= block->loop != body->header;
  for (ir_stmt stmt = ir_get_first_stmt (block->ir); stmt;
       stmt = ir_get_next_stmt (stmt))
    {
      struct body_stmt entry = { .stmt = stmt,
                                 .block = block,
                                 .operation = ir_describe_operation (stmt) };
      entry.is_loop_carried
          = block == body->header && entry.operation.opcode == IR_OP_PHI;
      if (body->stmts.count
          >= (entry.is_loop_carried ? MAX_CARRIED_VALUES : MAX_LOOP_STMTS))
        return false;
      body->instruction_count += estimate_instruction_count (&entry.operation);
      APPEND (body->stmts, entry);
    }
  return true;
}

struct loop_body *
read_loop_body (const struct graph *graph, const struct graph_block *header)
{
  if (header->inner_loops.size > MAX_LOOP_BLOCKS)
    return nullptr;
  struct loop_body *body = POOL_NEW (struct loop_body, 1);
  *body = (struct loop_body){ .graph = graph, .header = header };
  for (const struct graph_block *block = header;
       body->blocks.count < header->inner_loops.size; block++)
    if (loop_contains (header, block) && !read_block (body, block))
      return nullptr;
  unsigned back_edge_count = 0;
  for (unsigned i = 0; i < header->pred_count; i++)
    if (header->preds[i]->is_back)
      body->back_edge = back_edge_count++ ? nullptr : header->preds[i];

  FOR_EACH_BODY_STMT (entry, body)
    if (entry->operation.result)
      {
        entry->name_index = ir_get_name_index (entry->operation.result);
        APPEND (body->by_name, entry);
      }
  if (body->by_name.count)
    qsort (body->by_name.at, body->by_name.count, sizeof (struct body_stmt *),
           compare_name_indices);
  /* The second pass sees what the first found on the back edges.  */
  for (int pass = 0; pass < 2; pass++)
    FOR_EACH_BODY_STMT (entry, body)
      classify_stmt (body, entry);
  return body;
}

/* Return true if ENTRY is computed, within DEPTH statements, from a PHI of the
   header of BODY that only some paths advance.  */

static bool
reaches_conditional_cursor (const struct loop_body *body,
                            const struct body_stmt *entry, int depth)
{
  if (!entry || !depth || !body->back_edge)
    return false;
  if (entry->is_loop_carried)
    {
      const struct body_stmt *next = find_body_stmt (
          body, ir_get_phi_argument (entry->stmt, body->back_edge->ir));
      return next && next->operation.opcode == IR_OP_PHI;
    }
  for (unsigned i = 0; i < entry->operation.operand_count; i++)
    if (reaches_conditional_cursor (
            body, find_body_stmt (body, entry->operation.operands[i]),
            depth - 1))
      return true;
  return false;
}

bool
uses_conditional_cursor (const struct loop_body *body,
                         const struct body_stmt *access)
{
  ir_value value = ir_get_stored_value (access->stmt);
  for (unsigned i = 0; i < access->operation.operand_count; i++)
    if (access->operation.operands[i] != value
        && reaches_conditional_cursor (
            body, find_body_stmt (body, access->operation.operands[i]), 5))
      return true;
  return false;
}
