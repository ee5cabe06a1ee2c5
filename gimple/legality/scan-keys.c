/* A block of elements is tested ahead of time by the scan that is nearest,
   although the source may visit them with the other scan.  That adds no fault
   and no exception if both evaluate the same expressions.  */

#include "legality/scan-keys.h"
#include "ir/query/access.h"
#include "ir/query/branch.h"
#include "ir/query/float.h"
#include "ir/query/member.h"
#include "ir/query/operation.h"
#include "ir/query/value.h"
#include "legality/type.h"
#include <sys/param.h>

/* A larger key would cost too much to compute twice.  */
constexpr unsigned MAX_KEY_STMTS = 32;
constexpr int64_t MAX_MEMBER_BITS = 4096;

static bool match_values (struct scan_keys *keys, ir_value up, ir_value down);

/* No key has a PHI, so any path serves to evaluate one.  */

static const struct loop_path *
get_any_path (const struct scan_keys *keys)
{
  return keys->loop->paths.at[0];
}

static bool
match_arrays (struct scan_keys *keys, struct affine_value first,
              struct affine_value second)
{
  return first.scale == second.scale && first.base_decl == second.base_decl
         && match_values (keys, first.base, second.base);
}

/* Return true if VALUE is computed from CURSOR and invariants alone, with no
   other PHI.  The expression is a chain, as it is affine.  */

static bool
is_computed_from (const struct scan_keys *keys, ir_value value, ir_stmt cursor)
{
  if (!value || is_invariant_expression (get_any_path (keys), value))
    return true;
  ir_stmt definition = ir_get_definition (value);
  struct ir_operation operation = ir_describe_operation (definition);
  for (unsigned i = 0; i < operation.operand_count; i++)
    if (!is_computed_from (keys, operation.operands[i], cursor))
      return false;
  return operation.opcode != IR_OP_PHI || definition == cursor;
}

/* Return true if LOAD, with the ADDRESSES, reads the same part of the element
   at each cursor.  */

static bool
match_element_loads (struct scan_keys *keys, const struct key_load *load,
                     const struct affine_value *addresses)
{
  for (enum scan_side side = SCAN_UP; side < SCAN_COUNT; side++)
    {
      ir_stmt cursor = keys->loop->scans[side].cursor;
      if (addresses[side].phi != cursor || addresses[side].scale <= 0
          || !is_computed_from (keys, load->refs[side].pointer, cursor)
          || !is_computed_from (keys, load->refs[side].offset.index, cursor))
        return false;
    }
  int64_t distance
      = addresses[SCAN_DOWN].constant - addresses[SCAN_UP].constant;
  if (!keys->array.address.phi)
    {
      keys->array = *load;
      keys->cursor_offset = distance / load->address.scale;
    }
  return distance == keys->cursor_offset * load->address.scale
         && match_arrays (keys, addresses[SCAN_UP], addresses[SCAN_DOWN]);
}

/* Return true if the loads STMTS have equal address operands.  */

static bool
match_load_operands (struct scan_keys *keys, const ir_stmt *stmts)
{
  if (!ir_are_accesses_mergeable (stmts[SCAN_UP], stmts[SCAN_DOWN]))
    return false;
  struct ir_access_operands up = ir_describe_access (stmts[SCAN_UP]),
                            down = ir_describe_access (stmts[SCAN_DOWN]);
  for (unsigned i = 0; i < IR_ACCESS_OPERAND_COUNT; i++)
    if (!match_values (keys, up.parts[i], down.parts[i]))
      return false;
  return up.offsets[1] == down.offsets[1];
}

/* If REF indexes an array member by an invariant, as
   "point->coordinates[axis]" does, make it cover the rest of its object, and
   return its old offset.  GCC allows a last member to be longer than declared,
   so the index gets a run-time test in KEYS.  */

static struct ir_offset
cover_indexed_member (struct scan_keys *keys, struct ir_ref *ref)
{
  struct ir_offset offset = ref->offset;
  if (!ref->pointer || !offset.index || offset.scale <= 0
      || !is_invariant_expression (get_any_path (keys), offset.index))
    return (struct ir_offset){};
  int64_t spare_bits
      = ir_describe_member (ref).container.end - offset.base - ref->size;
  if (spare_bits < 0 || spare_bits > MAX_MEMBER_BITS)
    return (struct ir_offset){};
  APPEND (keys->tested_indices,
          (struct index_limit){ offset.index, spare_bits / offset.scale });
  ref->size += spare_bits / offset.scale * offset.scale;
  ref->offset
      = (struct ir_offset){ offset.base, offset.base, .base = offset.base };
  return offset;
}

static bool
match_loads (struct scan_keys *keys, const ir_stmt *stmts)
{
  const struct loop_path *path = get_any_path (keys);
  struct key_load load = { .kind = KEY_LOAD_INVARIANT };
  struct affine_value addresses[SCAN_COUNT];
  struct ir_offset covered[SCAN_COUNT];
  for (enum scan_side side = SCAN_UP; side < SCAN_COUNT; side++)
    {
      struct ir_stmt_info info;
      ir_describe_stmt (stmts[side], &info);
      if (info.kind != IR_LOAD || info.from.is_opaque_access
          || info.from.size <= 0)
        return false;
      covered[side] = cover_indexed_member (keys, &info.from);
      load.refs[side] = info.from;
      addresses[side] = evaluate_address (path, &info.from);
      if (!is_invariant_expression (path, info.result))
        load.kind = addresses[side].phi ? KEY_LOAD_ELEMENT : KEY_LOAD_INDIRECT;
    }
  load.address = addresses[SCAN_UP];
  APPEND (keys->loads, load);
  return load.kind == KEY_LOAD_ELEMENT
             ? match_element_loads (keys, &load, addresses)
                   && covered[SCAN_UP].scale == covered[SCAN_DOWN].scale
                   && match_values (keys, covered[SCAN_UP].index,
                                    covered[SCAN_DOWN].index)
             : match_load_operands (keys, stmts);
}

/* Return true if a copy of STMT, which defines VALUE, may give another value:
   x87 floats and fused products round as the register allocator or the
   combiner decides.  */

static bool
may_round_differently (ir_stmt stmt, ir_value value)
{
  ir_datatype type = ir_get_type (value);
  return may_load_change_bits (type)
         || (ir_get_float_operator (stmt) == IR_FLOAT_MULTIPLY
             && ir_may_contract (type));
}

/* Return true if UP and DOWN, which may be null, are the same function of the
   elements at their cursors.  */

static bool
match_values (struct scan_keys *keys, ir_value up, ir_value down)
{
  if (!up || !down)
    return up == down;
  const struct loop_path *path = get_any_path (keys);
  const ir_stmt stmts[SCAN_COUNT]
      = { find_loop_definition (path, up), find_loop_definition (path, down) };
  if (!stmts[SCAN_UP] || !stmts[SCAN_DOWN])
    return ir_are_equal_values (up, down);
  struct ir_operation first = ir_describe_operation (stmts[SCAN_UP]),
                      second = ir_describe_operation (stmts[SCAN_DOWN]);
  keys->stmt_count++;
  if (keys->stmt_count > MAX_KEY_STMTS || first.opcode != second.opcode
      || first.opcode == IR_OP_PHI || !ir_is_scalar_type (ir_get_type (up))
      || !ir_is_same_type (ir_get_type (up), ir_get_type (down))
      || may_round_differently (stmts[SCAN_UP], up)
      || ir_describe_effects (stmts[SCAN_UP]).is_quiet_comparison)
    return false;
  if (first.opcode == IR_OP_LOAD)
    return match_loads (keys, stmts);
  if (!ir_is_same_operator (stmts[SCAN_UP], stmts[SCAN_DOWN]))
    return false;
  for (unsigned i = 0; i < first.operand_count; i++)
    if (!match_values (keys, first.operands[i], second.operands[i]))
      return false;
  return true;
}

struct rejection
match_scan_keys (struct scan_keys *keys)
{
  const struct scan *scans = keys->loop->scans;
  ir_stmt test = ir_get_final_stmt (scans[SCAN_DOWN].test->ir);
  struct ir_operation up
      = ir_describe_operation (ir_get_final_stmt (scans[SCAN_UP].test->ir)),
      down = ir_describe_operation (test);
  for (int is_swapped = 0; is_swapped < 2; is_swapped++)
    {
      *keys = (struct scan_keys){ .loop = keys->loop };
      if (match_values (keys, up.operands[0], down.operands[is_swapped])
          && match_values (keys, up.operands[1], down.operands[!is_swapped])
          && keys->array.address.phi)
        return (struct rejection){};
    }
  return (struct rejection){ REASON_DIFFERENT_KEYS, test };
}

/* Return the end of what LOAD, an element load, reads at the downward cursor,
   as a constant of its address.  */

static int64_t
get_downward_end (const struct scan_keys *keys, const struct key_load *load)
{
  return keys->cursor_offset * load->address.scale + load->address.constant
         + load->refs[SCAN_UP].size / 8;
}

/* Return true if STORE is outside the bytes that LOAD, an element load, reads
   from the unvisited elements.  Both are in the array of KEYS.  */

static bool
spares_unvisited_elements (const struct scan_keys *keys,
                           const struct scan_store *store,
                           const struct key_load *load)
{
  int64_t scale = load->address.scale;
  int64_t offset
      = store->address.constant
        - store->is_visited * keys->loop->scans[store->side].step * scale;
  return store->side == SCAN_UP
             ? offset + store->ref.size / 8 <= load->address.constant
             : offset >= get_downward_end (keys, load);
}

/* Return true if STORE may write what LOAD reads in a later iteration.  */

static bool
may_overwrite (const struct scan_store *store, const struct key_load *load)
{
  for (enum scan_side side = SCAN_UP; side < SCAN_COUNT; side++)
    {
      /* The oracle would compare their offsets from one value of it.  */
      bool shares_pointer = load->kind != KEY_LOAD_INVARIANT
                            && store->ref.pointer
                            && store->ref.pointer == load->refs[side].pointer;
      if (shares_pointer
          || ir_may_alias_across_iterations (&store->ref, &load->refs[side],
                                             true))
        return true;
    }
  return false;
}

/* Return true if the address of STORE is in the visited part of the array of
   KEYS, and then extend the limits of the stores to it.  */

static bool
add_array_store (struct scan_keys *keys, const struct scan_store *store)
{
  size_t load_count = keys->loads.count,
         index_count = keys->tested_indices.count;
  keys->stmt_count = 0;
  if (store->side == SCAN_COUNT || store->ref.size <= 0
      || !match_arrays (keys, keys->array.address, store->address)
      || !spares_unvisited_elements (keys, store, &keys->array))
    {
      keys->loads.count = load_count;
      keys->tested_indices.count = index_count;
      return false;
    }
  int64_t *limit = &keys->store_limits[store->side];
  *limit = store->side == SCAN_UP
               ? MIN (*limit, store->address.constant)
               : MAX (*limit, store->address.constant + store->ref.size / 8);
  return true;
}

static bool
add_tested_ref (struct scan_keys *keys, const struct ir_ref *ref)
{
  if (keys->array.address.base_decl || !ref->pointer || ref->is_bit_field
      || ref->offset.min != ref->offset.max)
    return false;
  for (size_t i = 0; i < keys->tested_refs.count; i++)
    if (keys->tested_refs.at[i].source == ref->source)
      return true;
  APPEND (keys->tested_refs, *ref);
  return true;
}

struct rejection
check_key_stores (struct scan_keys *keys, const struct scan_store *stores,
                  size_t count)
{
  /* The stores of each side stay behind the unvisited elements.  */
  keys->store_limits[SCAN_UP] = keys->array.address.constant;
  keys->store_limits[SCAN_DOWN] = get_downward_end (keys, &keys->array);
  /* This may add the loads that the address of a store depends on.  */
  bool *is_in_array = POOL_NEW (bool, count);
  for (size_t i = 0; i < count; i++)
    is_in_array[i] = add_array_store (keys, &stores[i]);

  for (size_t load_index = 0, load_count = keys->loads.count;
       load_index < load_count; load_index++)
    {
      struct key_load load = keys->loads.at[load_index];
      keys->stmt_count = 0;
      bool is_load_in_array
          = load.kind == KEY_LOAD_ELEMENT
            && match_arrays (keys, keys->array.address, load.address);
      for (size_t i = 0; i < count; i++)
        {
          bool is_harmless
              = (is_in_array[i] && is_load_in_array
                 && spares_unvisited_elements (keys, &stores[i], &load))
                || !may_overwrite (&stores[i], &load)
                || (is_in_array[i] && load.kind == KEY_LOAD_INVARIANT
                    && add_tested_ref (keys, &load.refs[SCAN_UP]));
          if (!is_harmless)
            return (struct rejection){ REASON_KEY_OVERWRITTEN,
                                       stores[i].stmt };
        }
    }
  return (struct rejection){};
}
