/* The Graphviz export: a graph for each function, with gates and statements in
   the blocks and guards on the edges.  */

#include "gsa-export/dot.h"
#include "gsa-export/formula.h"
#include "gsa-export/utf8.h"

/* Graphviz limits the length of a string token, so a label is a concatenation
   of strings that each have at most this many bytes of text.  */
constexpr size_t MAX_CHUNK_BYTES = 1000;

/* The bytes of text in the current string token.  */
static size_t chunk_length;

/* Graphviz expands entities in labels, and "\l" ends a left-aligned line.  */

static void
write_escaped (FILE *file, char character)
{
  if (character == '\n')
    fputs ("\\l", file);
  else if (character == '&')
    fputs ("&amp;", file);
  else if (character < ' ')
    fputc (' ', file);
  else
    fprintf (file, "\\%c", character);
}

static void
write_label (FILE *file, const char *text)
{
  size_t remaining = strlen (text);
  while (chunk_length + remaining > MAX_CHUNK_BYTES)
    {
      /* Do not split a multibyte character.  */
      size_t length = MAX_CHUNK_BYTES - chunk_length;
      for (int i = 0; i < 3 && length && (text[length] & 0xc0) == 0x80; i++)
        length--;
      char *chunk = xstrndup (text, length);
      write_utf8 (file, chunk, write_escaped);
      free (chunk);
      fputs ("\" + \"", file);
      text += length;
      remaining -= length;
      chunk_length = 0;
    }
  write_utf8 (file, text, write_escaped);
  chunk_length += remaining;
}

static void
begin_label (FILE *file)
{
  fputs ("label=\"", file);
  chunk_length = 0;
}

/* Print the gates from *NEXT_GATE on that belong to PHIs of BLOCK, or to no
   PHI if BLOCK is null, and advance *NEXT_GATE.  Return true if any is shown.
 */

static bool
print_block_gates (struct printer *printer,
                   const struct exported_function *function,
                   unsigned *next_gate, ir_block block)
{
  const struct gsa *gsa = &function->analysis->public;
  bool has_gates = false;
  for (; *next_gate < gsa->gate_count; ++*next_gate)
    {
      const struct gsa_gate *gate = gsa->gates[*next_gate];
      if ((gate->phi ? gate->block : nullptr) != block)
        break;
      if (gate->is_virtual && !function->shows_memory_gates)
        continue;
      print_gate (printer, gate);
      print_text (printer, gate->is_lowerable ? "  [lowerable]\n" : "\n");
      has_gates = true;
    }
  return has_gates;
}

static void
print_statements (const struct printer *printer,
                  const struct graph_block *block)
{
  for (ir_stmt stmt = ir_get_first_instruction (block->ir); stmt;
       stmt = ir_get_next_instruction (stmt))
    {
      print_text (printer, "  ");
      print_text (printer, get_short_stmt_text (stmt));
      print_stmt_line (printer, stmt);
      print_text (printer, "\n");
    }
}

static void
write_edges (const struct printer *printer, struct guard_cache *guards,
             const struct graph_block *block)
{
  FILE *file = printer->file;
  for (unsigned i = 0; i < block->succ_count; i++)
    {
      const struct graph_edge *edge = &block->succs[i];
      fprintf (file, "  bb%u -> bb%u [%s", block->index, edge->dest->index,
               edge->is_back ? "style=dashed, " : "");
      begin_label (file);
      if (block->succ_count > 1)
        {
          print_text (printer, " ");
          print_guard (printer, get_edge_guard (guards, edge));
        }
      fputs ("\"];\n", file);
    }
}

/* Return true if there is an eta without a PHI from NEXT_GATE on, or an exit
   condition that depends on an inner loop, to show.  */

static bool
has_loop_note (const struct exported_function *function, unsigned next_gate)
{
  const struct gsa *gsa = &function->analysis->public;
  for (unsigned i = next_gate; i < gsa->gate_count; i++)
    if (function->shows_memory_gates || !gsa->gates[i]->is_virtual)
      return true;
  for (unsigned i = 0; i < gsa->loops.count; i++)
    if (gsa->loops.loops[i]->exited_loops.count)
      return true;
  return false;
}

static void
write_loop_note (struct printer *printer,
                 const struct exported_function *function, unsigned next_gate)
{
  const struct graph *graph = &function->analysis->graph;
  struct gsa_loop_list list = function->analysis->public.loops;
  fputs ("  etas [shape=note, style=filled, ", printer->file);
  begin_label (printer->file);
  print_text (printer, "leaving loops\n");
  print_block_gates (printer, function, &next_gate, nullptr);
  for (unsigned i = 0; i < list.count; i++)
    if (list.loops[i]->exited_loops.count)
      {
        print_loop (printer, list.loops[i]);
        print_text (printer, "\n");
      }
  fprintf (printer->file, "\"];\n  bb%u -> etas [style=invis];\n",
           graph->blocks[graph->block_count - 1].index);
}

void
write_dot_function (FILE *file, const struct exported_function *function)
{
  struct analysis *analysis = function->analysis;
  struct printer printer;
  init_printer (&printer, analysis, function->shows_memory_gates, file,
                write_label);
  fprintf (file,
           "digraph f%u {\n"
           "  node [shape=box, fontname=monospace, fontsize=11, "
           "fillcolor=lightyellow];\n"
           "  edge [fontname=monospace, fontsize=10];\n"
           "  graph [fontname=monospace, labelloc=t, ",
           function->index);
  begin_label (file);
  print_format (&printer, "%s (%s)", function->name, function->position);
  fputs ("\"];\n", file);

  unsigned next_gate = 0;
  for (unsigned i = 0; i < analysis->graph.block_count; i++)
    {
      const struct graph_block *block = &analysis->graph.blocks[i];
      fprintf (file, "  bb%u [", block->index);
      begin_label (file);
      if (block->index < 2)
        print_text (&printer, block->index ? "exit\n" : "entry\n");
      else
        print_format (&printer, "bb%u\n", block->index);
      bool has_gates
          = print_block_gates (&printer, function, &next_gate, block->ir);
      print_statements (&printer, block);
      fputs (has_gates ? "\", style=filled];\n" : "\"];\n", file);
      write_edges (&printer, &analysis->builder.guards, block);
    }
  if (has_loop_note (function, next_gate))
    write_loop_note (&printer, function, next_gate);
  fputs ("}\n", file);
  destroy_printer (&printer);
}
