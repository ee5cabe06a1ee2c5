/* Implements the queries about members in ir/query/variable.h.  */

#include "gcc-headers.h"

#include "ir/query/variable.h"

struct leaf_finder
{
  int64_t begin, end;
  ir_leaf *leaves;
  int capacity, count;

  void
  add (int64_t from, int64_t to, tree type)
  {
    if (from < end && to > begin && from < to && count++ < capacity)
      leaves[count - 1] = { from, to, type };
  }

  void
  search_fields (tree type, int64_t start, int64_t stop)
  {
    for (tree field = TYPE_FIELDS (type); field && count <= capacity;
         field = DECL_CHAIN (field))
      {
        if (TREE_CODE (field) != FIELD_DECL)
          continue;
        if (!tree_fits_shwi_p (DECL_FIELD_OFFSET (field)))
          return add (start, stop, NULL_TREE);
        int64_t from = start + int_bit_position (field);
        if (!tree_fits_shwi_p (DECL_SIZE (field)))
          add (from, stop, NULL_TREE);
        else if (DECL_BIT_FIELD (field))
          add (ROUND_DOWN (from, 8),
               ROUND_UP (from + tree_to_shwi (DECL_SIZE (field)), 8),
               NULL_TREE);
        else
          search (TREE_TYPE (field), from,
                  from + tree_to_shwi (DECL_SIZE (field)));
      }
  }

  void
  search (tree type, int64_t start, int64_t stop)
  {
    if (start >= end || stop <= begin || start >= stop)
      return;
    if (RECORD_OR_UNION_TYPE_P (type))
      return search_fields (type, start, stop);
    if (TREE_CODE (type) != ARRAY_TYPE)
      return add (start, stop, type);
    int64_t step = int_size_in_bytes (TREE_TYPE (type)) * BITS_PER_UNIT;
    if (step <= 0)
      return add (start, stop, NULL_TREE);
    if (begin > start)
      start += (begin - start) / step * step;
    /* Elements that are all padding must not make this slow.  */
    if ((MIN (stop, end) - start) / step > capacity)
      count = capacity + 1;
    for (; start < stop && start < end && count <= capacity; start += step)
      search (TREE_TYPE (type), start, start + step);
  }
};

int
ir_get_leaves (ir_datatype type, int64_t begin, int64_t end, ir_leaf *leaves,
               int capacity)
{
  leaf_finder finder = { begin, end, leaves, capacity, 0 };
  finder.search (type, 0, int_size_in_bytes (type) * BITS_PER_UNIT);
  return finder.count > capacity ? -1 : finder.count;
}

/* Add the properties of TYPE to CONTENTS.  Return true if TYPE holds data.  */

static bool
gather_contents (tree type, ir_contents &contents)
{
  contents.has_volatile |= TYPE_VOLATILE (type);
  contents.has_atomic |= TYPE_ATOMIC (type);
  contents.has_reverse_order
      |= AGGREGATE_TYPE_P (type) && TYPE_REVERSE_STORAGE_ORDER (type);
  contents.has_padded_bit_int
      |= TREE_CODE (type) == BITINT_TYPE
         && compare_tree_int (TYPE_SIZE (type), TYPE_PRECISION (type)) != 0;
  if (TREE_CODE (type) == ARRAY_TYPE)
    return gather_contents (TREE_TYPE (type), contents);
  if (!RECORD_OR_UNION_TYPE_P (type))
    return true;
  int members = 0;
  for (tree field = TYPE_FIELDS (type); field; field = DECL_CHAIN (field))
    if (TREE_CODE (field) == FIELD_DECL)
      {
        /* The C front end marks an atomic field as volatile too.  */
        contents.has_volatile
            |= TREE_THIS_VOLATILE (field)
               && !TYPE_ATOMIC (strip_array_types (TREE_TYPE (field)));
        members += gather_contents (TREE_TYPE (field), contents);
      }
  contents.has_union |= TREE_CODE (type) != RECORD_TYPE;
  contents.has_overlays |= members > 1 && TREE_CODE (type) != RECORD_TYPE;
  return members > 0;
}

ir_contents
ir_get_type_contents (ir_datatype type)
{
  /* A C++ class lists its member functions too, so the walk is slow.  */
  static auto *cache = new hash_map<int_hash<int, -1, -2>, ir_contents>;
  bool is_cached;
  ir_contents &contents = cache->get_or_insert (TYPE_UID (type), &is_cached);
  if (!is_cached)
    {
      contents = {};
      gather_contents (type, contents);
    }
  return contents;
}
