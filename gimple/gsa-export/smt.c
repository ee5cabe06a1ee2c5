/* The SMT-LIB 2 export: blocks, guards and gates.

   A function's formulas describe one path along forward edges, which passes
   through an arbitrary iteration of each loop.

     if (a_1 > 0)            (define-fun f0.guard.2.3 () Bool (bvsgt f0.a_1
   ...)) x_2 = a_1 + 1;        (define-fun f0.x_2 () ... (bvadd f0.a_1 ...))
     x_3 = PHI <x_2, a_1>    (define-fun f0.gate.2 () ...
                               (ite f0.guard.2.3 f0.x_2 f0.a_1))
                             (define-fun f0.x_3 () ... f0.gate.2)

   Blocks are written in reverse postorder, so each symbol is defined before it
   is used.  What flows along a retreating edge is defined last.  */

#include "gsa-export/smt.h"
#include "gsa-export/json-writer.h"
#include "gsa-export/smt-operators.h"
#include "gsa-export/smt-statements.h"
#include "ir/query/branch.h"
#include "ir/query/cfg.h"
#include "ir/query/value.h"
#include "support/host.h"

static const char *
get_block_symbol (const struct smt_writer *writer, const char *role,
                  const struct graph_block *block)
{
  return pool_format ("%s%s.%u", writer->prefix, role, block->index);
}

static const char *
get_edge_symbol (const struct smt_writer *writer, const char *role,
                 ir_edge edge)
{
  struct ir_edge_info info = ir_describe_edge (edge);
  return pool_format ("%s%s.%u.%u", writer->prefix, role,
                      ir_get_block_index (info.source),
                      ir_get_block_index (info.dest));
}

static bool
is_retreating (const struct graph_edge *edge)
{
  return edge->source->order >= edge->dest->order;
}

static bool
is_cycle_entry (const struct graph_block *block)
{
  return is_loop_header (block) || is_irreducible (block);
}

/* Return whether an edge into BLOCK is taken: a retreating one if RETREATING,
   and else any other.  */

static const char *
get_arrival_term (const struct smt_writer *writer,
                  const struct graph_block *block, bool retreating)
{
  term_list edges = {};
  for (unsigned i = 0; i < block->pred_count; i++)
    if (is_retreating (block->preds[i]) == retreating)
      APPEND (edges, get_edge_symbol (writer, "edge", block->preds[i]->ir));
  return block->order ? build_disjunction (edges) : "true";
}

/* Define SYMBOL of SORT as the first of VALUES whose entry in CONDITIONS
   holds.  The last value needs no condition.  */

static void
define_choice (struct smt_writer *writer, const char *symbol, const char *sort,
               term_list conditions, term_list values)
{
  ASSERT (values.count > 0);
  fprintf (writer->file, "(define-fun %s () %s ", symbol, sort);
  for (size_t i = 0; i + 1 < values.count; i++)
    fprintf (writer->file, "(ite %s %s ", conditions.at[i], values.at[i]);
  fputs (values.at[values.count - 1], writer->file);
  for (size_t i = 0; i < values.count; i++)
    fputc (')', writer->file);
  fputc ('\n', writer->file);
}

static const char *
get_expr_term (struct smt_writer *writer, const struct gsa_expr *expr)
{
  return expr->value ? get_operand_term (writer, expr->value)
                     : pool_format ("%sgate.%u", writer->prefix, expr->id);
}

/* Define the decision node EXPR of SORT.  Its value does not matter where
   control does not arrive, so Bottom arms are dropped.  */

static void
define_decision (struct smt_writer *writer, const struct gsa_expr *expr,
                 const char *sort)
{
  term_list conditions = {}, values = {};
  for (unsigned i = 0; i < get_child_count (expr); i++)
    {
      if (get_child (expr, i)->kind == GSA_BOTTOM)
        continue;
      APPEND (values, get_expr_term (writer, get_child (expr, i)));
      if (i < expr->arm_count)
        APPEND (conditions,
                get_edge_symbol (writer, expr->by_arrival ? "edge" : "guard",
                                 expr->arms[i].guard->edge));
    }
  define_choice (writer, get_expr_term (writer, expr), sort, conditions,
                 values);
}

static void
define_phi (struct smt_writer *writer, ir_value name)
{
  struct analysis *analysis = writer->function->analysis;
  const struct gsa_expr *root
      = analysis->phi_gates[ir_get_name_index (name)]->root;
  const char *sort = get_sort_text (get_sort (writer, name));
  struct expr_list list = collect_unmarked_exprs (&analysis->pool, root);
  for (unsigned i = 0; i < list.count; i++)
    if (is_decision (list.exprs[i]))
      define_decision (writer, list.exprs[i], sort);
  define_name (writer, name, get_expr_term (writer, root));
}

/* For each PHI of the cycle entry BLOCK, define its argument on the retreating
   edges as NAME.next if RETREATING, and else on the others as NAME.init.  */

static void
define_phi_arguments (struct smt_writer *writer,
                      const struct graph_block *block, bool retreating)
{
  define_symbol (
      writer,
      get_block_symbol (writer, retreating ? "repeat" : "enter", block),
      "Bool", get_arrival_term (writer, block, retreating));
  for (ir_stmt phi = ir_get_first_phi (block->ir); phi;
       phi = ir_get_next_phi (phi))
    {
      term_list conditions = {}, values = {};
      for (unsigned i = 0; i < block->pred_count; i++)
        if (is_retreating (block->preds[i]) == retreating)
          {
            ir_edge edge = block->preds[i]->ir;
            APPEND (conditions, get_edge_symbol (writer, "edge", edge));
            APPEND (values, get_operand_term (
                                writer, ir_get_phi_argument (phi, edge)));
          }
      ir_value name = ir_get_phi_name (phi);
      define_choice (writer,
                     pool_format ("%s.%s", get_name_symbol (writer, name),
                                  retreating ? "next" : "init"),
                     get_sort_text (get_sort (writer, name)), conditions,
                     values);
    }
}

/* Define whether BLOCK is reached, and its PHIs.  */

static void
write_block_entry (struct smt_writer *writer, const struct graph_block *block)
{
  const char *is_reached = get_arrival_term (writer, block, false);
  if (is_cycle_entry (block))
    define_phi_arguments (writer, block, false);
  if (is_irreducible (block))
    {
      const char *reentry = get_block_symbol (writer, "reenter", block);
      declare_symbol (writer, reentry, "Bool", "irreducible", nullptr);
      is_reached = pool_format (
          "(or %s (and %s %s))", is_reached,
          get_block_symbol (writer, "reach", block->idom), reentry);
    }
  define_symbol (writer, get_block_symbol (writer, "reach", block), "Bool",
                 is_reached);
  for (ir_stmt phi = ir_get_first_phi (block->ir); phi;
       phi = ir_get_next_phi (phi))
    if (is_cycle_entry (block))
      declare_name (writer, ir_get_phi_name (phi), "loop-carried");
    else
      define_phi (writer, ir_get_phi_name (phi));
}

static const char *
get_case_term (struct smt_writer *writer, const struct gsa_guard *guard,
               ir_value index)
{
  struct smt_sort sort = get_sort (writer, index);
  const char *value = get_operand_term (writer, index);
  term_list tests = {};
  for (unsigned i = 0; i < guard->range_count; i++)
    {
      struct gsa_range range = guard->ranges[i];
      const char *low = resize_term (get_operand_term (writer, range.low),
                                     get_sort (writer, range.low), sort.width);
      if (range.high == range.low)
        APPEND (tests, pool_format ("(= %s %s)", value, low));
      else
        APPEND (tests,
                pool_format (
                    "(bvule (bvsub %s %s) (bvsub %s %s))", value, low,
                    resize_term (get_operand_term (writer, range.high),
                                 get_sort (writer, range.high), sort.width),
                    low));
    }
  return build_disjunction (tests);
}

/* Define the guards of BLOCK's edges.  One edge, the default, is taken if no
   other is.  A test that cannot be expressed becomes a free choice.  */

static void
define_guards (struct smt_writer *writer, const struct graph_block *block)
{
  const struct gsa_guard *guards = get_edge_guard (
      &writer->function->analysis->builder.guards, block->succs);
  struct ir_instruction test = { .kind = IR_INSTRUCTION_OTHER };
  if (is_branch_guard (guards) || is_switch_guard (guards))
    test = ir_describe_instruction (guards->test);
  const char *comparison = test.kind == IR_INSTRUCTION_BRANCH
                               ? get_comparison_term (writer, &test)
                               : nullptr;
  const char *choice = get_block_symbol (writer, "choice", block);
  if (!comparison && test.kind != IR_INSTRUCTION_SWITCH)
    declare_symbol (writer, choice, "(_ BitVec 32)",
                    test.kind == IR_INSTRUCTION_BRANCH ? "unsupported"
                                                       : "successor",
                    nullptr);

  unsigned default_index = block->succ_count - 1;
  for (unsigned i = 0; i < block->succ_count; i++)
    if (guards[i].kind == GSA_BRANCH_FALSE
        || guards[i].kind == GSA_SWITCH_DEFAULT)
      default_index = i;
  term_list others = {};
  for (unsigned i = 0; i < block->succ_count; i++)
    {
      if (i == default_index)
        continue;
      const char *term = comparison;
      if (test.kind == IR_INSTRUCTION_SWITCH)
        term = get_case_term (writer, &guards[i], test.operands[0]);
      else if (!comparison)
        term = pool_format ("(= %s (_ bv%u 32))", choice, i);
      APPEND (others, get_edge_symbol (writer, "guard", guards[i].edge));
      define_symbol (writer, others.at[others.count - 1], "Bool", term);
    }
  define_symbol (writer,
                 get_edge_symbol (writer, "guard", guards[default_index].edge),
                 "Bool", pool_format ("(not %s)", build_disjunction (others)));
}

static struct json_writer
begin_comment (FILE *file)
{
  struct json_writer json = { .file = file };
  fputs ("; ", file);
  begin_json_object (&json, nullptr);
  return json;
}

static void
end_comment (struct json_writer *json)
{
  end_json_object (json);
  fputc ('\n', json->file);
}

static void
write_block_comment (const struct smt_writer *writer,
                     const struct graph_block *block)
{
  struct json_writer json = begin_comment (writer->file);
  write_json_integer (&json, "block", block->index);
  if (block->idom)
    write_json_integer (&json, "dominator", block->idom->index);
  ir_stmt test = get_branch_stmt (block);
  if (test)
    {
      write_json_string (&json, "test",
                         move_to_pool (ir_get_test_text (test)));
      write_json_location (&json, ir_get_stmt_location (test), nullptr);
      begin_json_array (&json, "edges");
      for (unsigned i = 0; i < block->succ_count; i++)
        {
          const struct gsa_guard *guard = get_edge_guard (
              &writer->function->analysis->builder.guards, &block->succs[i]);
          begin_json_object (&json, nullptr);
          write_json_integer (&json, "to", block->succs[i].dest->index);
          write_json_guard (&json, guard);
          end_json_object (&json);
        }
      end_json_array (&json);
    }
  end_comment (&json);
}

static void
write_block (struct smt_writer *writer, const struct graph_block *block)
{
  write_block_comment (writer, block);
  write_block_entry (writer, block);
  writer->undefined_conditions = (term_list){};
  writer->effect_count = 0;
  for (ir_stmt stmt = ir_get_first_instruction (block->ir); stmt;
       stmt = ir_get_next_instruction (stmt))
    write_smt_statement (writer, stmt, block);
  define_symbol (writer, get_block_symbol (writer, "undefined", block), "Bool",
                 build_disjunction (writer->undefined_conditions));

  if (block->succ_count > 1)
    define_guards (writer, block);
  const char *is_reached = get_block_symbol (writer, "reach", block);
  for (unsigned i = 0; i < block->succ_count; i++)
    {
      ir_edge edge = block->succs[i].ir;
      define_symbol (
          writer, get_edge_symbol (writer, "edge", edge), "Bool",
          block->succ_count > 1
              ? pool_format ("(and %s %s)", is_reached,
                             get_edge_symbol (writer, "guard", edge))
              : is_reached);
    }
}

void
write_smt_prologue (FILE *file)
{
  fputs ("(set-logic ALL)\n", file);
  write_memory_model (file);
  pool_release ();
}

void
write_smt_function (FILE *file, const struct exported_function *function)
{
  const struct graph *graph = &function->analysis->graph;
  struct smt_writer writer
      = { .file = file,
          .function = function,
          .data_model = ir_get_data_model (),
          .prefix = pool_format ("f%u.", function->index),
          .name_symbols = POOL_NEW (const char *, ir_get_name_limit ()) };
  struct json_writer json = begin_comment (file);
  write_json_string (&json, "function", function->name);
  write_json_string (&json, "prefix", writer.prefix);
  write_json_string (&json, "assembler_name", function->assembler_name);
  write_json_string (&json, "position", function->position);
  write_json_location (
      &json, ir_get_symbol_location (ir_get_current_function ()), nullptr);
  end_comment (&json);

  clear_expr_marks (&function->analysis->pool);
  for (unsigned i = 0; i < graph->block_count; i++)
    write_block (&writer, &graph->blocks[i]);
  for (unsigned i = 0; i < graph->block_count; i++)
    if (is_cycle_entry (&graph->blocks[i]))
      {
        json = begin_comment (file);
        write_json_integer (&json, "cycle", graph->blocks[i].index);
        end_comment (&json);
        define_phi_arguments (&writer, &graph->blocks[i], true);
      }
  clear_numbering (&writer.address_numbering);
}
