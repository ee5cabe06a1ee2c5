/* The JSON export: blocks, expressions, gates and loops.  doc/gsa-json.md
   describes the format, and doc/gsa.schema.json is its schema.  */

#include "gsa-export/json.h"
#include "gsa-export/json-statements.h"
#include "gsa-export/json-types.h"
#include "gsa/path-condition.h"
#include "ir/query/branch.h"
#include "ir/query/cfg.h"
#include "ir/query/datatype.h"

constexpr int JSON_VERSION = 1;

/* If a block depends on more edges of one branch, they are not listed: a chain
   of fall-through cases would make the lists quadratic.  */
constexpr unsigned MAX_LISTED_EDGES = 8;

struct function_writer
{
  struct json_writer *json;
  struct statement_writer statements;
  struct analysis *analysis;
  struct dependence dependence;
  long path_budget;
};

static void
write_block_index (struct json_writer *json, const char *key,
                   const struct graph_block *block)
{
  if (block)
    write_json_integer (json, key, block->index);
}

static void
write_value_text (struct function_writer *writer, const char *key,
                  ir_value value)
{
  write_json_string (writer->json, key,
                     ir_get_operand_kind (value) == IR_OPERAND_KIND_NAME
                         ? get_name_text (writer->statements.function, value)
                         : move_to_pool (ir_get_value_text (value)));
}

static void
write_edge_ends (struct json_writer *json, ir_edge edge)
{
  struct ir_edge_info info = ir_describe_edge (edge);
  write_json_integer (json, "from", ir_get_block_index (info.source));
  write_json_integer (json, "to", ir_get_block_index (info.dest));
}

static void
write_handler (struct json_writer *json, ir_edge edge)
{
  struct ir_handler handler = ir_describe_handler (edge);
  if (handler.catches_all)
    write_json_boolean (json, "catches_all", true);
  if (!handler.type_count)
    return;
  begin_json_array (json, "catches");
  for (unsigned i = 0; i < handler.type_count; i++)
    write_type_index (json, nullptr, handler.types[i]);
  end_json_array (json);
}

static void
write_edges (struct function_writer *writer, const struct graph_block *block)
{
  struct json_writer *json = writer->json;
  begin_json_array (json, "edges");
  for (unsigned i = 0; i < block->succ_count; i++)
    {
      const struct graph_edge *edge = &block->succs[i];
      begin_json_object (json, nullptr);
      write_block_index (json, "to", edge->dest);
      write_json_boolean (json, "back", edge->is_back);
      if (block->succ_count > 1)
        write_json_guard (
            json, get_edge_guard (&writer->analysis->builder.guards, edge));
      write_handler (json, edge->ir);
      end_json_object (json);
    }
  end_json_array (json);

  begin_json_array (json, "predecessors");
  for (unsigned i = 0; i < block->pred_count; i++)
    write_block_index (json, nullptr, block->preds[i]->source);
  end_json_array (json);
}

static void
write_dependences (struct function_writer *writer,
                   const struct graph_block *block)
{
  struct json_writer *json = writer->json;
  struct control_dependences list
      = get_control_dependences (&writer->dependence, block);
  begin_json_array (json, "depends_on");
  for (unsigned i = 0; i < list.count; i++)
    if (!i || list.branches[i] != list.branches[i - 1])
      write_block_index (json, nullptr, list.edges[i]->source);
  end_json_array (json);

  begin_json_array (json, "depends_on_edges");
  for (unsigned first = 0, end = 0; first < list.count; first = end)
    {
      while (end < list.count && list.branches[end] == list.branches[first])
        end++;
      bool is_listed = end - first <= MAX_LISTED_EDGES;
      for (unsigned i = first; i < (is_listed ? end : first + 1); i++)
        {
          begin_json_object (json, nullptr);
          write_block_index (json, "from", list.edges[i]->source);
          write_block_index (json, "to",
                             is_listed ? list.edges[i]->dest : nullptr);
          end_json_object (json);
        }
    }
  end_json_array (json);
}

static void
write_block (struct function_writer *writer, const struct graph_block *block)
{
  struct json_writer *json = writer->json;
  struct analysis *analysis = writer->analysis;
  write_block_index (json, "index", block);
  write_dependences (writer, block);
  ir_stmt test = get_branch_stmt (block);
  if (test)
    {
      write_json_string (json, "test", move_to_pool (ir_get_test_text (test)));
      write_json_location (json, ir_get_stmt_location (test), nullptr);
    }
  write_edges (writer, block);
  write_block_index (json, "dominator", block->idom);
  write_block_index (json, "post_dominator", block->ipdom);
  write_block_index (json, "loop", block->loop);
  const struct gsa_expr *condition = build_block_condition (
      &analysis->builder, block->idom ? block->idom : block, block,
      &writer->path_budget, &analysis->path_pool);
  if (condition)
    write_json_integer (json, "path_condition", condition->id);
  write_statements (&writer->statements, block);
}

static void
write_decision (struct function_writer *writer, const struct gsa_expr *expr)
{
  struct json_writer *json = writer->json;
  write_json_integer (json, "block", ir_get_block_index (expr->block));
  write_json_boolean (json, "by_arrival", expr->by_arrival);
  begin_json_array (json, "arms");
  for (unsigned i = 0; i < expr->arm_count; i++)
    {
      begin_json_object (json, nullptr);
      write_edge_ends (json, expr->arms[i].guard->edge);
      write_json_guard (json, expr->arms[i].guard);
      write_json_integer (json, "expr", expr->arms[i].expr->id);
      end_json_object (json);
    }
  end_json_array (json);
  if (expr->otherwise)
    write_json_integer (json, "otherwise", expr->otherwise->id);
}

static void
write_expr (struct function_writer *writer, const struct gsa_expr *expr)
{
  static const char *const kinds[] = {
    [GSA_BOTTOM] = "Bottom",   [GSA_LEAF_VALUE] = "LeafValue",
    [GSA_SELECT] = "Select",   [GSA_SWITCH] = "Switch",
    [GSA_EXIT] = "Exit",       [GSA_CONTINUE] = "Continue",
    [GSA_REACHED] = "Reached",
  };
  write_json_integer (writer->json, "id", expr->id);
  write_json_string (writer->json, "kind", kinds[expr->kind]);
  if (expr->value)
    {
      write_value_text (writer, "value", expr->value);
      write_operand (&writer->statements, "operand", expr->value);
    }
  if (expr->edge)
    write_edge_ends (writer->json, expr->edge);
  if (is_decision (expr))
    write_decision (writer, expr);
}

static void
write_exited_loops (struct json_writer *json, struct gsa_loop_list list)
{
  begin_json_array (json, "exited_loops");
  for (unsigned i = 0; i < list.count; i++)
    write_json_integer (json, nullptr,
                        ir_get_block_index (list.loops[i]->header));
  end_json_array (json);
}

static void
write_gate (struct function_writer *writer, const struct gsa_gate *gate)
{
  static const char *const kinds[]
      = { [GSA_GAMMA] = "Gamma", [GSA_MU] = "Mu", [GSA_ETA] = "Eta" };
  struct json_writer *json = writer->json;
  write_json_string (json, "kind", kinds[gate->kind]);
  write_value_text (writer, "value", gate->value);
  write_json_string (json, "variable", ir_get_source_name (gate->value));
  write_json_integer (json, "block", ir_get_block_index (gate->block));
  write_json_integer (json, "root", gate->root->id);
  if (gate->next)
    write_json_integer (json, "next", gate->next->id);
  if (gate->loop)
    {
      write_json_integer (json, "loop",
                          ir_get_block_index (gate->loop->header));
      write_json_integer (json, "exit", gate->loop->exit->id);
    }
  write_exited_loops (json, gate->exited_loops);
  write_json_boolean (json, "phi", gate->phi != nullptr);
  write_json_boolean (json, "virtual", gate->is_virtual);
  write_json_boolean (json, "opaque", gate->is_opaque);
  write_json_boolean (json, "lowerable", gate->is_lowerable);
  if (gate->obstacle)
    write_json_string (json, "obstacle", gate->obstacle);
  if (gate->culprit)
    write_json_string (json, "culprit", get_short_stmt_text (gate->culprit));
}

static void
write_loop (struct function_writer *writer, const struct gsa_loop *loop)
{
  const struct graph_block *header
      = find_graph_block (&writer->analysis->graph, loop->header);
  write_block_index (writer->json, "header", header);
  write_block_index (writer->json, "parent", header->outer_loop);
  write_json_integer (writer->json, "exit", loop->exit->id);
  write_exited_loops (writer->json, loop->exited_loops);
}

/* A table is an array of objects that each start a line.  */

static void
begin_table (struct json_writer *json, const char *key)
{
  break_json_line (json, 2);
  begin_json_array (json, key);
}

static void
begin_row (struct json_writer *json)
{
  break_json_line (json, 3);
  begin_json_object (json, nullptr);
}

static void
write_expr_table (struct function_writer *writer, const char *key,
                  const struct expr_pool *pool)
{
  begin_table (writer->json, key);
  for (unsigned i = 0; i < pool->count; i++)
    {
      begin_row (writer->json);
      write_expr (writer, pool->exprs[i]);
      end_json_object (writer->json);
    }
  end_json_array (writer->json);
}

static void
write_tables (struct function_writer *writer, bool shows_memory_gates)
{
  struct json_writer *json = writer->json;
  const struct gsa *gsa = &writer->analysis->public;
  begin_table (json, "blocks");
  for (unsigned i = 0; i < gsa->block_count; i++)
    {
      begin_row (json);
      write_block (writer, &writer->analysis->graph.blocks[i]);
      end_json_object (json);
    }
  end_json_array (json);

  write_expr_table (writer, "exprs", &writer->analysis->pool);
  begin_table (json, "gates");
  for (unsigned i = 0; i < gsa->gate_count; i++)
    if (shows_memory_gates || !gsa->gates[i]->is_virtual)
      {
        begin_row (json);
        write_gate (writer, gsa->gates[i]);
        end_json_object (json);
      }
  end_json_array (json);

  begin_table (json, "loops");
  for (unsigned i = 0; i < gsa->loops.count; i++)
    {
      begin_row (json);
      write_loop (writer, gsa->loops.loops[i]);
      end_json_object (json);
    }
  end_json_array (json);
  write_expr_table (writer, "path_exprs", &writer->analysis->path_pool);
}

void
write_json_prologue (FILE *file)
{
  struct json_writer json = { .file = file };
  begin_json_object (&json, nullptr);
  write_json_string (&json, "format", "sroagsa-gsa");
  write_json_integer (&json, "version", JSON_VERSION);
  write_json_integer (&json, "pointer_bits",
                      ir_get_data_model ().pointer_bits);
  write_json_boolean (&json, "big_endian", ir_get_data_model ().is_big_endian);
  begin_json_array (&json, "functions");
}

void
write_json_function (FILE *file, const struct exported_function *function)
{
  struct analysis *analysis = function->analysis;
  struct json_writer json = { file, function->index > 0, 1 };
  struct function_writer writer
      = { .json = &json,
          .analysis = analysis,
          .dependence = { .graph = &analysis->graph,
                          .max_edges_per_branch = MAX_LISTED_EDGES + 1 },
          .path_budget = get_initial_budget (&analysis->graph) };
  init_statement_writer (&writer.statements, &json, function);

  ir_decl symbol = ir_get_current_function ();
  begin_json_object (&json, nullptr);
  write_json_string (&json, "name", function->name);
  write_json_location (&json, ir_get_symbol_location (symbol), nullptr);
  write_json_boolean (&json, "thinned", analysis->public.is_thinned);
  write_json_string (&json, "assembler_name", function->assembler_name);
  write_json_string (&json, "position", function->position);
  write_type_index (
      &json, "result_type",
      ir_describe_datatype (ir_describe_symbol (symbol).type).element);
  break_json_line (&json, 2);
  write_parameters (&writer.statements);
  write_tables (&writer, function->shows_memory_gates);
  finish_statement_writer (&writer.statements);
  end_json_object (&json);
  flush_pending_types ();
}

void
write_json_epilogue (FILE *file)
{
  struct json_writer json = { .file = file };
  end_json_array (&json);
  break_json_line (&json, 1);
  write_type_table (&json);
  end_json_object (&json);
  fputc ('\n', file);
}
