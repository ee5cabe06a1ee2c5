/* Versioning loops, and converting the regions of one version.  */

#include "if-convert/loop-copy.h"
#include "emit/speculation.h"
#include "if-convert/replace-region.h"
#include "ir/edit/emit.h"
#include "ir/edit/loop.h"
#include "ir/edit/path.h"
#include "ir/query/branch.h"
#include "ir/query/cfg.h"
#include "ir/query/value.h"
#include <stdlib.h>

constexpr double SHORT_LOOP_SHARE = 0.25;

/* Make the DAG of CONVERSION use copies of the names that other loops define,
   since only uses in the IR are renamed.  No copy may inherit an assumed
   range.  */

static void
copy_foreign_names (ir_editor editor, struct conversion *conversion)
{
  propagate_liveness (&conversion->dag);
  ir_insert_before (editor, ir_get_final_stmt (conversion->block->ir));
  FOR_EACH_LIVE_NODE (node, &conversion->dag)
    {
      if (node->kind == DAG_VALUE)
        drop_assumed_range (editor, node->value, conversion->block);
      ir_stmt definition = node->kind == DAG_VALUE
                               ? ir_get_definition (node->value)
                               : nullptr;
      const struct graph_block *block
          = definition ? find_graph_block (get_graph (conversion->context),
                                           ir_get_block (definition))
                       : nullptr;
      if (block && block->loop && block->loop != conversion->block->loop)
        node->value = ir_emit_value_copy (editor, node->value);
    }
}

static void
join_entries (ir_editor editor, struct versioned_loop *loop)
{
  const struct graph_block *header = loop->body->header;
  LIST (ir_edge) entries = {};
  for (unsigned i = 0; i < header->pred_count; i++)
    if (!header->preds[i]->is_back)
      APPEND (entries, header->preds[i]->ir);
  loop->entry_edge = ir_join_edges (editor, entries.at, entries.count);
}

/* Set the blocks of LOOP, and give each exit a block in which the versions
   meet, so that an outer loop keeps its single latch.  */

static void
split_exits (ir_editor editor, struct versioned_loop *loop)
{
  const struct loop_body *body = loop->body;
  loop->blocks = POOL_NEW (ir_block, body->blocks.count);
  for (size_t i = 0; i < body->blocks.count; i++)
    {
      const struct graph_block *block = body->blocks.at[i];
      loop->blocks[i] = block->ir;
      for (unsigned j = 0; j < block->succ_count; j++)
        if (!loop_contains (body->header, block->succs[j].dest))
          ir_split_edge (editor, block->succs[j].ir);
    }
}

/* Add the copy of LOOP for small trip counts, and give the other entries a new
   block.  */

static void
add_short_version (ir_editor editor, struct versioned_loop *loop)
{
  ir_insert_on_path (editor, loop->entry_edge);
  ir_datatype type = ir_get_unsigned_type (64);
  ir_value distance = ir_emit_convert (
      editor, type,
      emit_bound_distance (editor, loop->bound, loop->entry_edge));
  ir_value is_short = ir_emit_binary (
      editor, IR_LESS, distance,
      ir_build_integer (type, (uint64_t)loop->min_trip_count
                                  * llabs (loop->bound->induction.step)));
  ir_block *copies = copy_loop_blocks (editor, loop, SHORT_LOOP_SHARE);
  add_loop_entry (editor, loop, is_short, copies[0], SHORT_LOOP_SHARE);
  loop->entry_edge = ir_join_edges (editor, &loop->entry_edge, 1);
}

void
version_loops (ir_editor editor, struct versioned_loop *const *loops,
               size_t count)
{
  for (size_t i = 0; i < count; i++)
    FOR_EACH (struct conversion, conversion, loops[i]->conversions)
      copy_foreign_names (editor, conversion);
  for (size_t i = 0; i < count; i++)
    join_entries (editor, loops[i]);
  for (size_t i = 0; i < count; i++)
    {
      split_exits (editor, loops[i]);
      if (loops[i]->bound)
        add_short_version (editor, loops[i]);
      loops[i]->connect (editor, loops[i]);
    }
  ir_rename_copies (editor);
  for (size_t i = 0; i < count; i++)
    FOR_EACH (struct conversion, conversion, loops[i]->conversions)
      apply_region_conversion (editor, conversion);
}

ir_block *
copy_loop_blocks (ir_editor editor, const struct versioned_loop *loop,
                  double share)
{
  size_t count = loop->body->blocks.count;
  ir_block *copies = POOL_NEW (ir_block, count);
  ir_copy_loop (editor, loop->blocks, count, copies, share);
  return copies;
}

ir_edge
get_copied_edge (const struct loop_body *body, const ir_block *copies,
                 const struct graph_edge *edge)
{
  size_t block_index = 0;
  while (body->blocks.at[block_index] != edge->source)
    block_index++;
  unsigned edge_index = 0;
  while (ir_get_succ (edge->source->ir, edge_index) != edge->ir)
    edge_index++;
  return ir_get_succ (copies[block_index], edge_index);
}

void
add_loop_entry (ir_editor editor, const struct versioned_loop *loop,
                ir_value condition, ir_block header, double probability)
{
  ir_copy_phi_arguments (editor,
                         ir_add_side_exit (editor, loop->entry_edge, condition,
                                           header, probability),
                         loop->entry_edge);
}

ir_value
emit_bound_distance (ir_editor editor, const struct loop_bound *bound,
                     ir_edge entry_edge)
{
  ir_datatype type = ir_get_type (bound->value);
  ir_value start = ir_emit_convert (
               editor, type,
               ir_get_phi_argument (bound->induction.phi, entry_edge)),
           limit = bound->limit_phi
                       ? ir_get_phi_argument (bound->limit_phi, entry_edge)
                       : bound->limit;
  bool is_ascending = bound->induction.step > 0;
  return emit_wrapping_binary (
      editor, IR_SUBTRACT, ir_get_wrapping_type (type),
      is_ascending ? limit : start, is_ascending ? start : limit);
}
