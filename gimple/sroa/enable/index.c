/* Replacing run-time indices into a small array.

   Within one word it becomes a shift:

     a[i] = x;            w = MEM <u64> [&a];
                          MEM <u64> [&a] = w & ~(0xff << 8 * i) | x << 8 * i;

   and otherwise selects over the elements:

     x = a[i];            x = i == 0 ? a[0] : i == 1 ? a[1] : a[2];

   The offsets are then constants.  Indexed memory accesses are cheap, so this
   is profitable only if it removes enough other accesses, or a
   store-forwarding stall.  */

#include "sroa/enable/index.h"
#include "analysis/names.h"
#include "emit/access.h"
#include "emit/defined.h"
#include "ir/edit/cfg.h"
#include "ir/edit/emit.h"
#include "ir/edit/memory.h"
#include "ir/edit/statement.h"
#include "ir/query/cfg.h"
#include "legality/type.h"
#include "sroa/enable/variable-plan.h"
#include "sroa/rewrite/location.h"
#include "sroa/slice/pointers.h"

constexpr int MAX_SELECTED_ELEMENTS = 4;
/* In instructions.  */
constexpr int SHIFT_LOAD_COST = 3;
constexpr int SHIFT_STORE_COST = 5;
constexpr int SELECT_COST = 2;
constexpr int ACCESS_COST = 2;
constexpr int STALL_COST = 12;

static bool
fits_in_word (const struct scan *scan, const struct slice *slice)
{
  return slice->end - slice->begin <= scan->properties.word_bits
         && ir_describe_type (slice->type).kind == IR_INTEGER;
}

/* Return the lowest bit offset at which the access of SLICE can start.  */

static int64_t
get_first_offset (const struct slice *slice)
{
  int64_t step = slice->offset.step;
  return slice->begin
         + ((slice->offset.base - slice->begin) % step + step) % step;
}

/* Return the number of offsets at which the access of SLICE can start.  */

static int64_t
count_offsets (const struct slice *slice)
{
  int64_t capacity
      = slice->end - get_slice_ref (slice)->size - get_first_offset (slice);
  return capacity < 0 ? 0 : capacity / slice->offset.step + 1;
}

/* Return true if INDEX is a loop-carried counter, as in a circular buffer.  A
   branch on it is predictable, and keeps the other elements off the critical
   path.  */

static bool
is_cyclic_counter (ir_value index)
{
  struct name_set names = { 1, { index } };
  bool is_carried = false;
  for (int i = 0; i < names.count; i++)
    {
      ir_stmt def = ir_get_definition (names.at[i]);
      if (!def || !(ir_is_phi (def) || ir_is_counting_step (def))
          || !add_inputs (&names, def))
        return false;
      is_carried |= ir_is_phi (def)
                    && ir_describe_block (ir_get_block (def)).is_loop_header;
    }
  return is_carried;
}

/* Return true if SLICE can be rewritten to accesses at constant offsets.  */

static bool
can_resolve_index (struct scan *scan, const struct slice *slice)
{
  const struct ir_stmt_info *info = &slice->use->info;
  if ((info->kind != IR_LOAD && info->kind != IR_STORE) || info->may_throw
      || !slice->offset.index || slice->offset.step <= 0
      || slice->offset.base % 8 != 0 || slice->begin % 8 != 0
      || slice->end % 8 != 0 || must_reach_canary (scan, slice))
    return false;
  struct targets targets;
  find_targets (scan, get_slice_ref (slice), &targets);
  struct ir_type_info type = ir_describe_type (slice->type);
  int64_t count = count_offsets (slice);
  if (targets.count != 1 || targets.has_unknown_target || count == 0
      || type.bits != get_slice_ref (slice)->size)
    return false;
  if (fits_in_word (scan, slice))
    return true;
  /* Selects of other types on an integer test would be branches.  */
  bool can_select
      = type.kind <= IR_POINTER && type.bits <= scan->properties.word_bits
        && (slice->reads
            || is_selectable_type (slice->type, get_slice_ref (slice)->size));
  return count <= MAX_SELECTED_ELEMENTS
         && (can_select
             || (slice->reads && type.kind != IR_OPAQUE
                 && is_cyclic_counter (slice->offset.index)));
}

/* Return the instruction count of SLICE once its variable is in registers.  */

static double
estimate_register_cost (const struct scan *scan, const struct slice *slice)
{
  if (fits_in_word (scan, slice))
    return slice->reads ? SHIFT_LOAD_COST : SHIFT_STORE_COST;
  return (double)(SELECT_COST * (count_offsets (slice) - slice->reads));
}

/* Return true if the accesses and stalls that promoting VARIABLE removes cost
   more than its shifts and selects.  */

static bool
is_transform_profitable (const struct scan *scan,
                         const struct variable *variable)
{
  double cost = 0, saved = 0, narrow_stores = 0, wide_loads = 0;
  int64_t begin = variable->info.bits, end = 0, element = 0;
  FOR_EACH (const struct slice, slice, variable->slices)
    if (slice->memory_use == USE_INDEX)
      {
        cost += estimate_register_cost (scan, slice) * slice->use->weight;
        saved += ACCESS_COST * slice->use->weight;
        narrow_stores += slice->writes ? slice->use->weight : 0;
        begin = slice->begin < begin ? slice->begin : begin;
        end = slice->end > end ? slice->end : end;
        element = get_slice_ref (slice)->size;
      }
  FOR_EACH (const struct slice, slice, variable->slices)
    if (slice->memory_use != USE_INDEX && slice->kind != SLICE_CLOBBER
        && overlaps (slice->begin, slice->end, begin, end))
      {
        saved += slice->kind == SLICE_MEMORY
                     ? 0
                     : ACCESS_COST * slice->use->weight;
        if (slice->reads && slice->end - slice->begin > element)
          wide_loads += slice->use->weight;
      }
  saved += STALL_COST
           * (narrow_stores < wide_loads ? narrow_stores : wide_loads);
  return cost < saved;
}

/* Return the bit position of SLICE's element in a word of WIDTH bits.  */

static ir_value
emit_shift_count (ir_editor editor, const struct scan *scan,
                  const struct slice *slice, int64_t width)
{
  ir_datatype type = ir_get_unsigned_type (32);
  ir_value shift_count = ir_emit_binary (
      editor, IR_ADD,
      ir_emit_binary (editor, IR_MULTIPLY,
                      ir_emit_convert (editor, type, slice->offset.index),
                      ir_build_integer (type, slice->offset.scale)),
      ir_build_integer (type, slice->offset.base - slice->begin));
  if (scan->properties.big_endian)
    shift_count = ir_emit_binary (
        editor, IR_SUBTRACT,
        ir_build_integer (type, slice->end - slice->begin
                                    - get_slice_ref (slice)->size),
        shift_count);
  return ir_emit_binary (editor, IR_AND, shift_count,
                         ir_build_integer (type, width - 1));
}

/* Emit SLICE, which must fit in a word, as shifts.  Return the loaded value,
   or null for a store.  */

static ir_value
emit_access_by_shift (ir_editor editor, const struct scan *scan,
                      const struct slice *slice)
{
  const struct access_proof *memory = prove_variable_access (slice->variable);
  const struct storage_location location = { .memory = memory };
  int64_t width = get_container_bits (slice->end - slice->begin);
  ir_datatype type = ir_get_unsigned_type (width);
  ir_datatype element = ir_get_unsigned_type (get_slice_ref (slice)->size);
  ir_value shift_count = emit_shift_count (editor, scan, slice, width);
  ir_value word = ir_emit_convert (
      editor, type,
      read_location (editor, &location, slice->begin, slice->end, nullptr));
  if (slice->reads)
    return ir_emit_convert (
        editor, slice->type,
        ir_emit_convert (
            editor, element,
            ir_emit_binary (editor, IR_SHIFT_RIGHT, word, shift_count)));

  defined_value field = emit_defined_conversion (
      editor, element, emit_defined_value (editor, slice->use->info.value));
  word = unwrap_value (emit_bit_insert (
      editor, emit_defined_value (editor, word), field, shift_count));
  write_memory (
      editor, &location,
      (struct value_fragment){
          slice->begin, slice->end,
          ir_emit_convert (editor,
                           ir_get_unsigned_type (slice->end - slice->begin),
                           word) });
  return nullptr;
}

/* Return the condition that SLICE accesses the bit offset POSITION.  */

static ir_value
emit_index_test (ir_editor editor, const struct slice *slice, int64_t position)
{
  const struct ir_offset *offset = &slice->offset;
  return ir_emit_binary (
      editor, IR_EQUAL, offset->index,
      ir_build_integer (ir_get_type (offset->index),
                        (position - offset->base) / offset->scale));
}

/* Emit the load SLICE as one branch per element, and return its value.  */

static ir_value
emit_load_by_branches (ir_editor editor, const struct slice *slice)
{
  const struct access_proof *memory = prove_variable_access (slice->variable);
  ir_decl result
      = ir_create_replacement (editor, slice->type, nullptr, 0, 0, false);
  for (int64_t i = count_offsets (slice); i-- > 0;)
    {
      int64_t position = get_first_offset (slice) + i * slice->offset.step;
      ir_edge if_true, if_false;
      if (i > 0)
        {
          ir_emit_branch (editor, emit_index_test (editor, slice, position),
                          &if_true, &if_false);
          ir_insert_on_edge (editor, if_true);
        }
      ir_emit_set (editor, result,
                   emit_load (editor, memory, position, slice->type));
      if (i > 0)
        ir_insert_on_edge (editor, if_false);
    }
  ir_insert_before (editor, slice->use->stmt);
  return ir_emit_get (editor, result);
}

/* Emit SLICE as one select per element.  Return the loaded value, or null for
   a store.  */

static ir_value
emit_access_by_selects (ir_editor editor, const struct slice *slice)
{
  if (slice->reads && is_cyclic_counter (slice->offset.index))
    return emit_load_by_branches (editor, slice);
  const struct access_proof *memory = prove_variable_access (slice->variable);
  const struct ir_offset *offset = &slice->offset;
  ir_value result = nullptr;
  for (int64_t i = 0; i < count_offsets (slice); i++)
    {
      int64_t position = get_first_offset (slice) + i * offset->step;
      ir_value old = emit_load (editor, memory, position, slice->type);
      ir_value is_selected = emit_index_test (editor, slice, position);
      if (slice->writes)
        emit_store (
            editor, memory, position,
            ir_emit_select (editor, is_selected, slice->use->info.value, old));
      else
        result
            = result ? ir_emit_select (editor, is_selected, old, result) : old;
    }
  return result;
}

static void
find_indexed_variables (const struct function_context *context,
                        struct plan_list *plans)
{
  struct scan *scan = context->pass_state;
  FOR_EACH (struct variable, variable, scan->variables)
    {
      bool is_resolvable = variable->memory_uses & USE_INDEX
                           && !scan->properties.for_size
                           && has_only_memory_uses (variable, USE_INDEX)
                           && !has_opaque_scalar (variable);
      FOR_EACH (const struct slice, slice, variable->slices)
        if (is_resolvable && slice->memory_use == USE_INDEX)
          is_resolvable = can_resolve_index (scan, slice);
      if (is_resolvable && !variable->is_deferred_until_vectorization
          && is_transform_profitable (scan, variable))
        add_variable_plan (plans, variable, variable,
                           "replaced the run-time indices into");
    }
}

static void
resolve_indices (ir_editor editor, const struct function_context *context,
                 const struct plan_list *plans)
{
  const struct scan *scan = context->pass_state;
  FOR_EACH_PLAN (const struct variable, variable, plans)
    FOR_EACH (const struct slice, slice, variable->slices)
      if (slice->memory_use == USE_INDEX)
        {
          ir_insert_before (editor, slice->use->stmt);
          ir_value result = fits_in_word (scan, slice)
                                ? emit_access_by_shift (editor, scan, slice)
                                : emit_access_by_selects (editor, slice);
          if (result)
            ir_replace_by_value (editor, slice->use->stmt, result);
          else
            ir_remove_stmt (editor, slice->use->stmt);
        }
}

const struct transform index_transform = { .id = TRANSFORM_INDEX,
                                           .analyze = find_indexed_variables,
                                           .apply = resolve_indices };
