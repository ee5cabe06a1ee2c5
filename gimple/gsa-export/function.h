/* The state that all formats share while one function is exported.  */

#ifndef SROAGSA_GSA_EXPORT_FUNCTION_H
#define SROAGSA_GSA_EXPORT_FUNCTION_H

#include "gsa/analysis.h"
#include "ir/query/instruction.h"
#include "support/pool.h"
#include <splay-tree.h>

/* Consecutive indices for keys, in the order of first use.  */
struct numbering
{
  splay_tree indices;
  unsigned count;
};

/* Return the index of KEY.  It equals the previous count if KEY is new.  */
unsigned get_key_index (struct numbering *numbering, uintptr_t key);
void clear_numbering (struct numbering *numbering);

/* Its storage is in the pool.  */
struct exported_function
{
  struct analysis *analysis;
  unsigned index;       /* Among the functions of the file.  */
  const char *position; /* In the pipeline.  */
  const char *name, *assembler_name;
  bool shows_memory_gates;
  const char **name_texts; /* By SSA name; null until first use.  */
};

/* Return a copy of TEXT in the pool, and free TEXT.  */
const char *move_to_pool (char *text);

/* Return the text of the SSA name NAME, which is unique in FUNCTION.  */
const char *get_name_text (const struct exported_function *function,
                           ir_value name);

/* Return the text of STMT in the pool.  That of a switch omits the cases.  */
const char *get_short_stmt_text (ir_stmt stmt);

/* Return the statement that selects among BLOCK's successors, or null.  */
ir_stmt get_branch_stmt (const struct graph_block *block);

#endif
