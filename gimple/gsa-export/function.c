/* The state that all formats share while one function is exported.  */

#include "gsa-export/function.h"
#include "ir/query/branch.h"
#include "ir/query/value.h"

unsigned
get_key_index (struct numbering *numbering, uintptr_t key)
{
  if (!numbering->indices)
    numbering->indices
        = splay_tree_new (splay_tree_compare_pointers, nullptr, nullptr);
  splay_tree_node node = splay_tree_lookup (numbering->indices, key);
  if (!node)
    node = splay_tree_insert (numbering->indices, key, numbering->count++);
  return (unsigned)node->value;
}

void
clear_numbering (struct numbering *numbering)
{
  if (numbering->indices)
    splay_tree_delete (numbering->indices);
  *numbering = (struct numbering){};
}

const char *
move_to_pool (char *text)
{
  size_t size = strlen (text) + 1;
  const char *copy = memcpy (pool_allocate (size), text, size);
  free (text);
  return copy;
}

const char *
get_name_text (const struct exported_function *function, ir_value name)
{
  const char **text = &function->name_texts[ir_get_name_index (name)];
  if (!*text)
    *text = move_to_pool (ir_get_value_text (name));
  return *text;
}

const char *
get_short_stmt_text (ir_stmt stmt)
{
  if (ir_describe_instruction (stmt).kind != IR_INSTRUCTION_SWITCH)
    return move_to_pool (ir_get_stmt_text (stmt));
  return pool_format ("switch (%s)", move_to_pool (ir_get_test_text (stmt)));
}

ir_stmt
get_branch_stmt (const struct graph_block *block)
{
  return block->succ_count > 1 ? ir_get_final_stmt (block->ir) : nullptr;
}
