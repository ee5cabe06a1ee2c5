/* Gates as text, for the dump and for the labels of the DOT export.  */

#ifndef SROAGSA_GSA_EXPORT_FORMULA_H
#define SROAGSA_GSA_EXPORT_FORMULA_H

#include "gsa/analysis.h"

struct printer
{
  FILE *file;
  /* Writes TEXT with the quoting that the format of FILE requires.  */
  void (*write) (FILE *file, const char *text);
  struct expr_pool *pool;
  /* By id: whether the node is printed on a line of its own, and the N of its
     name %N once it has been.  */
  bool *is_named;
  unsigned *names, name_count;
};

/* Prepare to print the gates of ANALYSIS; virtual ones only if
   SHOWS_MEMORY_GATES.  PRINTER uses the marks of the expression pool.  */
void init_printer (struct printer *printer, struct analysis *analysis,
                   bool shows_memory_gates, FILE *file,
                   void (*write) (FILE *, const char *));
void destroy_printer (struct printer *printer);

void print_text (const struct printer *printer, const char *text);
[[gnu::format (printf, 2, 3)]] void
print_format (const struct printer *printer, const char *format, ...);

/* Print " @LINE" if STMT, which may be null, has a line.  */
void print_stmt_line (const struct printer *printer, ir_stmt stmt);
void print_guard (const struct printer *printer,
                  const struct gsa_guard *guard);

/* Print GATE or the exit condition of LOOP, with no newline, after a line for
   each named node that has not been printed yet.  */
void print_gate (struct printer *printer, const struct gsa_gate *gate);
void print_loop (struct printer *printer, const struct gsa_loop *loop);

/* Print the parts of the gsa dump.  */
void print_gates (struct analysis *analysis, bool shows_memory_gates,
                  FILE *file);
void print_dependences (struct analysis *analysis, FILE *file);

#endif
