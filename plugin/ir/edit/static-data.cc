/* Implements the static data of ir/edit/memory.h.  */

#include "ir/edit/editor-state.h"

#include "cgraph.h"
#include "gimplify.h"
#include "varasm.h"

#include "ir/edit/emit.h"
#include "ir/edit/memory.h"

constexpr int CACHE_LINE_BITS = 512;

/* Return a static variable of TYPE with a local symbol that starts with NAME.
   The caller finalizes it.  */

static tree
build_static_variable (location_t location, const char *name, tree type)
{
  /* -Wlarger-than is about the objects of the source.  */
  HOST_WIDE_INT size_limit
      = std::exchange (warn_larger_than_size, HOST_WIDE_INT_MAX);
  tree variable
      = build_decl (location, VAR_DECL, create_tmp_var_name (name), type);
  warn_larger_than_size = size_limit;
  TREE_STATIC (variable) = 1;
  DECL_ARTIFICIAL (variable) = DECL_IGNORED_P (variable) = 1;
  return variable;
}

/* Store ENTRY into BYTES, or if it is an address into WORDS.  */

static void
encode_entry (const ir_table_entry &entry, vec<unsigned char> &bytes,
              vec<tree> &words)
{
  unsigned char *start = &bytes[entry.offset / 8];
  if (TREE_CODE (entry.value) == ADDR_EXPR)
    words[entry.offset / POINTER_SIZE] = entry.value;
  else if (entry.is_fill)
    memset (start, (unsigned char)TREE_INT_CST_LOW (entry.value),
            entry.size / 8);
  else
    native_encode_expr (entry.value, start, entry.size / 8);
}

ir_decl
ir_create_table (ir_editor, ir_decl decl, const ir_table_entry *entries,
                 size_t count)
{
  int64_t word_count = CEIL (tree_to_shwi (DECL_SIZE (decl)), POINTER_SIZE);
  int word_bytes = POINTER_SIZE / 8;
  auto_vec<unsigned char> bytes;
  auto_vec<tree> words;
  bytes.safe_grow_cleared (word_count * word_bytes);
  words.safe_grow_cleared (word_count);
  for (size_t i = 0; i < count; i++)
    encode_entry (entries[i], bytes, words);

  vec<constructor_elt, va_gc> *elements = nullptr;
  for (int64_t i = 0; i < word_count; i++)
    CONSTRUCTOR_APPEND_ELT (
        elements, size_int (i),
        words[i] ? fold_convert (ptr_type_node,
                                 unshare_expr_without_location (words[i]))
                 : native_interpret_expr (ptr_type_node,
                                          &bytes[i * word_bytes], word_bytes));
  tree type = build_array_type_nelts (ptr_type_node, word_count);
  tree contents = build_constructor (type, elements);
  TREE_CONSTANT (contents) = TREE_STATIC (contents) = 1;

  tree table = build_static_variable (DECL_SOURCE_LOCATION (decl),
                                      "__sroagsa_table", type);
  TREE_READONLY (table) = TREE_ADDRESSABLE (table) = 1;
  SET_DECL_ALIGN (table, MAX (DECL_ALIGN (table), DECL_ALIGN (decl)));
  DECL_INITIAL (table) = contents;
  varpool_node::finalize_decl (table);
  return table;
}

ir_value
ir_emit_lookup (ir_editor editor, const ir_lookup_table *table, ir_value key)
{
  tree type
      = build_nonstandard_integer_type (table->entry_bits, !table->is_signed);
  vec<constructor_elt, va_gc> *elements = nullptr;
  for (size_t i = 0; i < ARRAY_SIZE (table->entries); i++)
    CONSTRUCTOR_APPEND_ELT (elements, size_int (i),
                            build_int_cst_type (type, table->entries[i]));
  tree contents = build_constructor (
      build_array_type_nelts (type, elements->length ()), elements);
  TREE_CONSTANT (contents) = TREE_STATIC (contents) = 1;
  tree index = ir_emit_convert (
      editor, sizetype,
      ir_emit_convert (editor, unsigned_char_type_node, key));
  tree element = build4 (ARRAY_REF, type, tree_output_constant_def (contents),
                         index, NULL_TREE, NULL_TREE);
  TREE_THIS_NOTRAP (element) = 1;
  return insert_value (editor, element);
}

ir_decl
ir_create_static_words (ir_editor, const char *name)
{
  tree word = build_nonstandard_integer_type (32, true);
  tree array = build_static_variable (
      DECL_SOURCE_LOCATION (cfun->decl), name,
      build_array_type_nelts (word, CACHE_LINE_BITS / 32));
  SET_DECL_ALIGN (array, CACHE_LINE_BITS);
  DECL_USER_ALIGN (array) = 1;
  varpool_node::finalize_decl (array);
  return array;
}

static tree
build_word_reference (tree array, int index, bool is_volatile)
{
  tree word = build4 (ARRAY_REF, TREE_TYPE (TREE_TYPE (array)), array,
                      size_int (index), NULL_TREE, NULL_TREE);
  TREE_THIS_VOLATILE (word) = TREE_SIDE_EFFECTS (word) = is_volatile;
  return word;
}

ir_value
ir_emit_word_load (ir_editor editor, ir_decl array, int index,
                   bool is_volatile)
{
  return insert_value (editor,
                       build_word_reference (array, index, is_volatile));
}

void
ir_emit_word_store (ir_editor editor, ir_decl array, int index, ir_value value)
{
  insert_stmt (editor, gimple_build_assign (
                           build_word_reference (array, index, true), value));
}
