/* Prints gates as formulas, and the gsa dump.

     %1 = b_4 == 0 @7 ? 1 : 2
     x_3 = gamma (a_1 > 0 @5 ? y_2 : %1)

   A node that is shared, or nested deeply, gets a name and a line of its own.
   That keeps the text linear and the recursion shallow.  */

#include "gsa-export/formula.h"
#include "ir/query/branch.h"
#include "ir/query/cfg.h"
#include "ir/query/source.h"

constexpr unsigned MAX_INLINE_DEPTH = 3;

/* Count one use of ROOT, which may be null, in USE_COUNTS, and the uses by the
   nodes below it that are not yet marked.  */

static void
count_uses (struct expr_pool *pool, const struct gsa_expr *root,
            unsigned *use_counts)
{
  if (root)
    use_counts[root->id]++;
  struct expr_list list = collect_unmarked_exprs (pool, root);
  for (unsigned i = 0; i < list.count; i++)
    for (unsigned j = 0; j < get_child_count (list.exprs[i]); j++)
      use_counts[get_child (list.exprs[i], j)->id]++;
}

static void
count_loop_uses (struct expr_pool *pool, struct gsa_loop_list list,
                 unsigned *use_counts)
{
  for (unsigned i = 0; i < list.count; i++)
    count_uses (pool, list.loops[i]->exit, use_counts);
}

void
init_printer (struct printer *printer, struct analysis *analysis,
              bool shows_memory_gates, FILE *file,
              void (*write) (FILE *, const char *))
{
  const struct gsa *gsa = &analysis->public;
  struct expr_pool *pool = &analysis->pool;
  *printer = (struct printer){ .file = file,
                               .write = write,
                               .pool = pool,
                               .is_named = XCNEWVEC (bool, gsa->expr_count),
                               .names = XCNEWVEC (unsigned, gsa->expr_count) };

  unsigned *use_counts = XCNEWVEC (unsigned, gsa->expr_count);
  clear_expr_marks (pool);
  for (unsigned i = 0; i < gsa->gate_count; i++)
    if (shows_memory_gates || !gsa->gates[i]->is_virtual)
      {
        count_uses (pool, gsa->gates[i]->root, use_counts);
        count_uses (pool, gsa->gates[i]->next, use_counts);
        count_loop_uses (pool, gsa->gates[i]->exited_loops, use_counts);
      }
  for (unsigned i = 0; i < gsa->loops.count; i++)
    if (gsa->loops.loops[i]->exited_loops.count)
      {
        count_uses (pool, gsa->loops.loops[i]->exit, use_counts);
        count_loop_uses (pool, gsa->loops.loops[i]->exited_loops, use_counts);
      }
  clear_expr_marks (pool);

  unsigned char *depths = XCNEWVEC (unsigned char, gsa->expr_count);
  for (unsigned id = 0; id < gsa->expr_count; id++)
    {
      const struct gsa_expr *expr = gsa->exprs[id];
      unsigned depth = 0;
      for (unsigned i = 0; i < get_child_count (expr); i++)
        if (depths[get_child (expr, i)->id] >= depth)
          depth = depths[get_child (expr, i)->id] + 1;
      printer->is_named[id]
          = depth > MAX_INLINE_DEPTH || (depth && use_counts[id] > 1);
      depths[id] = printer->is_named[id] ? 0 : depth;
    }
  free (depths);
  free (use_counts);
}

void
destroy_printer (struct printer *printer)
{
  free (printer->is_named);
  free (printer->names);
}

void
print_text (const struct printer *printer, const char *text)
{
  printer->write (printer->file, text);
}

static void
print_and_free (const struct printer *printer, char *text)
{
  print_text (printer, text);
  free (text);
}

void
print_format (const struct printer *printer, const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  print_and_free (printer, xvasprintf (format, arguments));
  va_end (arguments);
}

void
print_stmt_line (const struct printer *printer, ir_stmt stmt)
{
  int line = stmt ? ir_get_stmt_location (stmt).line : 0;
  if (line)
    print_format (printer, " @%d", line);
}

static void
print_test (const struct printer *printer, ir_stmt test)
{
  print_and_free (printer, ir_get_test_text (test));
  print_stmt_line (printer, test);
}

static void
print_edge (const struct printer *printer, ir_edge edge)
{
  struct ir_edge_info info = ir_describe_edge (edge);
  print_format (printer, "bb%u->bb%u", ir_get_block_index (info.source),
                ir_get_block_index (info.dest));
}

void
print_guard (const struct printer *printer, const struct gsa_guard *guard)
{
  static const char *const words[] = {
    [GSA_BRANCH_TRUE] = "true",     [GSA_BRANCH_FALSE] = "false",
    [GSA_SWITCH_CASE] = "case ",    [GSA_SWITCH_DEFAULT] = "default",
    [GSA_INVOKE_NORMAL] = "normal", [GSA_INVOKE_UNWIND] = "unwind",
    [GSA_OPAQUE] = "opaque",
  };
  print_text (printer, words[guard->kind]);
  for (unsigned i = 0; i < guard->range_count; i++)
    {
      const struct gsa_range *range = &guard->ranges[i];
      print_text (printer, i ? ", " : "");
      print_and_free (printer, ir_get_value_text (range->low));
      if (range->high != range->low)
        {
          print_text (printer, " ... ");
          print_and_free (printer, ir_get_value_text (range->high));
        }
    }
}

static void print_expr (const struct printer *printer,
                        const struct gsa_expr *expr, bool is_nested);

static void
print_arms (const struct printer *printer, const struct gsa_expr *expr)
{
  for (unsigned i = 0; i < get_child_count (expr); i++)
    {
      print_text (printer, i ? "; " : " { ");
      if (i == expr->arm_count)
        print_text (printer, "otherwise");
      else if (expr->arms[i].guard->kind == GSA_OPAQUE)
        print_edge (printer, expr->arms[i].guard->edge);
      else
        print_guard (printer, expr->arms[i].guard);
      print_text (printer, ": ");
      print_expr (printer, get_child (expr, i), true);
    }
  print_text (printer, " }");
}

static void
print_decision (const struct printer *printer, const struct gsa_expr *expr,
                bool is_nested)
{
  const struct gsa_guard *guard = expr->arms->guard;
  if (is_branch_guard (guard))
    {
      print_text (printer, is_nested ? "(" : "");
      print_test (printer, guard->test);
      print_text (printer, " ? ");
      print_expr (printer, expr->arms[0].expr, true);
      print_text (printer, " : ");
      print_expr (printer, expr->arms[1].expr, true);
      print_text (printer, is_nested ? ")" : "");
      return;
    }
  if (guard->kind == GSA_OPAQUE)
    {
      print_text (printer, expr->by_arrival ? "arrival" : "opaque");
      print_stmt_line (printer, guard->test);
    }
  else
    {
      print_text (printer, is_switch_guard (guard) ? "switch (" : "invoke (");
      print_test (printer, guard->test);
      print_text (printer, ")");
    }
  print_arms (printer, expr);
}

static void
print_expr (const struct printer *printer, const struct gsa_expr *expr,
            bool is_nested)
{
  if (printer->names[expr->id])
    print_format (printer, "%%%u", printer->names[expr->id]);
  else if (is_decision (expr))
    print_decision (printer, expr, is_nested);
  else if (expr->kind == GSA_LEAF_VALUE)
    print_and_free (printer, ir_get_value_text (expr->value));
  else if (expr->kind == GSA_EXIT)
    {
      print_text (printer, "exit ");
      print_edge (printer, expr->edge);
    }
  else
    print_text (printer, expr->kind == GSA_BOTTOM ? "bottom" : "continue");
}

/* Print a line for each named node that ROOT, which may be null, is the first
   to use.  */

static void
print_definitions (struct printer *printer, const struct gsa_expr *root)
{
  struct expr_list list = collect_unmarked_exprs (printer->pool, root);
  for (unsigned i = 0; i < list.count; i++)
    if (printer->is_named[list.exprs[i]->id])
      {
        printer->names[list.exprs[i]->id] = ++printer->name_count;
        print_format (printer, "  %%%u = ", printer->name_count);
        print_decision (printer, list.exprs[i], false);
        print_text (printer, "\n");
      }
}

static void
print_loop_definitions (struct printer *printer, struct gsa_loop_list list)
{
  for (unsigned i = 0; i < list.count; i++)
    print_definitions (printer, list.loops[i]->exit);
}

static void
print_exit_condition (const struct printer *printer, const char *prefix,
                      const struct gsa_loop *loop)
{
  print_format (printer, "%sloop bb%u: ", prefix,
                ir_get_block_index (loop->header));
  print_expr (printer, loop->exit, false);
}

void
print_gate (struct printer *printer, const struct gsa_gate *gate)
{
  static const char *const openings[] = {
    [GSA_GAMMA] = "gamma (", [GSA_MU] = "mu (init: ", [GSA_ETA] = "eta ("
  };
  print_definitions (printer, gate->root);
  print_definitions (printer, gate->next);
  print_loop_definitions (printer, gate->exited_loops);

  print_text (printer, "  ");
  if (gate->phi)
    {
      print_and_free (printer, ir_get_value_text (gate->value));
      print_text (printer, " = ");
    }
  print_text (printer, openings[gate->kind]);
  print_expr (printer, gate->root, false);
  if (gate->next)
    {
      print_text (printer, ", next: ");
      print_expr (printer, gate->next, false);
    }
  for (unsigned i = 0; i < gate->exited_loops.count; i++)
    print_exit_condition (printer, ", ", gate->exited_loops.loops[i]);
  print_text (printer, ")");
}

void
print_loop (struct printer *printer, const struct gsa_loop *loop)
{
  print_definitions (printer, loop->exit);
  print_loop_definitions (printer, loop->exited_loops);
  print_exit_condition (printer, "  ", loop);
  for (unsigned i = 0; i < loop->exited_loops.count; i++)
    print_exit_condition (printer, ", ", loop->exited_loops.loops[i]);
}

static void
write_plain (FILE *file, const char *text)
{
  fputs (text, file);
}

static void
print_lowerability (const struct printer *printer, const struct gsa_gate *gate)
{
  if (gate->is_lowerable)
    print_text (printer, "  [lowerable");
  else
    print_format (printer, "  [not lowerable: %s", gate->obstacle);
  print_stmt_line (printer, gate->culprit);
  print_text (printer, "]\n");
}

static void
print_gate_counts (const struct gsa *gsa, bool shows_memory_gates, FILE *file)
{
  unsigned count = 0, lowerable_count = 0, opaque_count = 0;
  for (unsigned i = 0; i < gsa->gate_count; i++)
    if (shows_memory_gates || !gsa->gates[i]->is_virtual)
      {
        count++;
        lowerable_count += gsa->gates[i]->is_lowerable;
        opaque_count += gsa->gates[i]->is_opaque;
      }
  fprintf (file, "%s gates: %u, lowerable: %u, opaque: %u\n",
           gsa->is_thinned ? "Thinned" : "Full", count, lowerable_count,
           opaque_count);
}

void
print_gates (struct analysis *analysis, bool shows_memory_gates, FILE *file)
{
  const struct gsa *gsa = &analysis->public;
  print_gate_counts (gsa, shows_memory_gates, file);
  struct printer printer;
  init_printer (&printer, analysis, shows_memory_gates, file, write_plain);
  const struct gsa_gate *previous = nullptr;
  for (unsigned i = 0; i < gsa->gate_count; i++)
    {
      const struct gsa_gate *gate = gsa->gates[i];
      if (gate->is_virtual && !shows_memory_gates)
        continue;
      if (!gate->phi && (!previous || previous->phi))
        fputs ("leaving loops without a PHI:\n", file);
      else if (gate->phi && (!previous || previous->block != gate->block))
        fprintf (file, "bb%u:\n", ir_get_block_index (gate->block));
      print_gate (&printer, gate);
      print_lowerability (&printer, gate);
      previous = gate;
    }

  const char *heading = "exit conditions that depend on inner loops:\n";
  for (unsigned i = 0; i < gsa->loops.count; i++)
    if (gsa->loops.loops[i]->exited_loops.count)
      {
        fputs (heading, file);
        heading = "";
        print_loop (&printer, gsa->loops.loops[i]);
        fputc ('\n', file);
      }
  destroy_printer (&printer);
  fputc ('\n', file);
}

void
print_dependences (struct analysis *analysis, FILE *file)
{
  const struct graph *graph = &analysis->graph;
  fputs ("Control dependence, in topological order:\n", file);
  for (unsigned i = 0; i < graph->block_count; i++)
    {
      struct control_dependences list
          = get_control_dependences (&analysis->dependence, &graph->blocks[i]);
      fprintf (file, "  bb%u:", graph->blocks[i].index);
      for (unsigned j = 0; j < list.count; j++)
        fprintf (file, " bb%u", ir_get_block_index (list.branches[j]));
      fputc ('\n', file);
    }
  fputc ('\n', file);
}
