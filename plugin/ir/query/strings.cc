/* Implements ir/query/strings.h.  */

#include "gcc-headers.h"

#include "ir/query/strings.h"

/* Whether TYPE is the union that holds the characters of a short
   std::string.  */

static bool
is_character_storage (tree type)
{
  if (TREE_CODE (type) == UNION_TYPE)
    for (tree field = TYPE_FIELDS (type); field; field = DECL_CHAIN (field))
      if (TREE_CODE (field) == FIELD_DECL && DECL_NAME (field)
          && id_equal (DECL_NAME (field), "_M_local_buf"))
        return true;
  return false;
}

/* Add the inline character arrays of TYPE, which is at OFFSET, to the *COUNT
   of ARRAYS.  */

static void
find_inline_characters (tree type, int64_t offset, ir_byte_bounds *arrays,
                        unsigned *count, unsigned capacity)
{
  if (TREE_CODE (type) != RECORD_TYPE || !TREE_ADDRESSABLE (type))
    return;

  for (tree field = TYPE_FIELDS (type); field && *count < capacity;
       field = DECL_CHAIN (field))
    {
      if (TREE_CODE (field) != FIELD_DECL)
        continue;
      if (!tree_fits_shwi_p (DECL_SIZE_UNIT (field))
          || !tree_fits_shwi_p (DECL_FIELD_OFFSET (field)))
        return;
      int64_t begin = offset + int_byte_position (field);
      if (is_character_storage (TREE_TYPE (field)))
        arrays[(*count)++]
            = { begin, begin + tree_to_shwi (DECL_SIZE_UNIT (field)) };
      else
        find_inline_characters (TREE_TYPE (field), begin, arrays, count,
                                capacity);
    }
}

unsigned
ir_find_inline_characters (ir_decl local, ir_byte_bounds *arrays,
                           unsigned capacity)
{
  unsigned count = 0;
  find_inline_characters (TREE_TYPE (local), 0, arrays, &count, capacity);
  return count;
}
