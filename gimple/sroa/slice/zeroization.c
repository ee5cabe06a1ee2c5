/* Recognizing memory that the program zeroizes.  It may hold a secret, and the
   zeroization would miss the copies that promotion leaves in spill slots.

     x = key.word[0];                 x = key.word[0];
     key = {};                        clear (&key);
     asm ("" : : : "memory");

   A zeroization is a final write that GCC keeps.  A write is final for the
   bits that were read before it, that are not live after it, and that can
   reach the end of the variable's lifetime without another read.  GCC keeps a
   call that receives the address and may write; and a store, if an asm or a
   callee may read it.  A call does not count if the parameter points to const,
   or if the callee's body shows no zeroization.  */

#include "sroa/slice/zeroization.h"
#include "ir/query/alias.h"
#include "ir/query/calls.h"
#include "ir/query/cfg.h"
#include "ir/query/operation.h"
#include "ir/query/value.h"
#include <stdlib.h>

/* The limit on variables times blocks and slices, for each 64 intervals.  Past
   that, each write that GCC keeps counts as final.  */
constexpr size_t MAX_DATAFLOW_STEPS = 10'000'000;

/* The size of the smallest secret that classify_function finds.  */
constexpr int64_t MIN_SECRET_BITS = 128;

constexpr size_t MASK_BITS = 64;

/* The effect of a slice on the intervals that it overlaps.  */
enum effect : uint8_t
{
  EFFECT_NONE,
  EFFECT_READ,
  EFFECT_OVERWRITE,
  EFFECT_CLOBBER,
  EFFECT_COUNT
};

/* A dataflow problem whose confluence operator is union.  */
struct problem
{
  bool is_backward;
  uint64_t initial_mask; /* At the entry or, if IS_BACKWARD, at the exit.  */
  bool generates[EFFECT_COUNT], kills[EFFECT_COUNT];
};

static const struct problem read_before
    = { .generates[EFFECT_READ] = true, .kills[EFFECT_CLOBBER] = true };

static const struct problem live_after
    = { .is_backward = true,
        .generates[EFFECT_READ] = true,
        .kills = { [EFFECT_OVERWRITE] = true, [EFFECT_CLOBBER] = true } };

static const struct problem ends_unread = { .is_backward = true,
                                            .initial_mask = UINT64_MAX,
                                            .generates[EFFECT_CLOBBER] = true,
                                            .kills[EFFECT_READ] = true };

/* A slice, as the dataflow problems see it.  */
struct access
{
  const struct slice *slice;
  enum effect effect;
  bool is_kept_write;
  uint64_t mask;       /* The current intervals that it overlaps.  */
  uint64_t final_mask; /* Those for which it may be a final write.  */
};

typedef LIST (struct access) access_list;

static bool
calls_non_zeroizing_function (ir_stmt stmt)
{
  ir_function callee = ir_get_bound_callee (stmt);
  return callee && ir_has_mark (callee, IR_MARK_NEVER_ZEROIZES);
}

/* Return true if SLICE is a write that may be meant to zeroize.  */

static bool
may_zeroize (const struct slice *slice)
{
  ir_stmt stmt = slice->use->stmt;
  return slice->writes
         && !(slice->memory_use == USE_CALL
              && ir_is_const_argument (stmt, slice->slot))
         && !(slice->memory_use & (USE_CALL | USE_ALIAS)
              && calls_non_zeroizing_function (stmt));
}

bool
is_address_copied (const struct variable *variable)
{
  FOR_EACH (const struct slice, slice, variable->slices)
    {
      if (!slice->captures)
        continue;
      ir_value result = ir_describe_operation (slice->use->stmt).result;
      if (slice->memory_use == USE_CAPTURE
          || (result
              && ir_describe_type (ir_get_type (result)).kind == IR_POINTER))
        return true;
    }
  return false;
}

/* List the accesses to VARIABLE.  A callee's read counts if CALLS_READ.  */

static access_list
list_accesses (const struct scan *scan, const struct variable *variable,
               bool calls_read)
{
  access_list accesses = {};
  bool has_aliases = is_address_copied (variable);
  bool is_escaped = variable->memory_uses & (USE_CALL | USE_CAPTURE);
  FOR_EACH (const struct slice, slice, variable->slices)
    {
      const struct ir_stmt_info *info = &slice->use->info;
      bool is_indirect
          = slice->memory_use & (USE_CALL | USE_CAPTURE | USE_ALIAS);
      if (!slice->use->stmt
          || (slice->memory_use == USE_ALIAS && !has_aliases))
        continue;
      struct access access = { .slice = slice };
      if (slice->kind == SLICE_CLOBBER)
        access.effect = EFFECT_CLOBBER;
      else if (slice->reads && (calls_read || !is_indirect))
        access.effect = EFFECT_READ;
      else if (may_zeroize (slice)
               && (slice->kind != SLICE_MEMORY || slice->overwrites
                   || slice->memory_use == USE_CALL))
        access.effect = EFFECT_OVERWRITE;
      bool stores_result
          = info->kind == IR_STORE && ir_get_name_index (info->value);
      access.is_kept_write = may_zeroize (slice)
                             && (scan->properties.has_memory_asm
                                 || (is_escaped && !stores_result));
      APPEND (accesses, access);
    }
  return accesses;
}

/* Solve PROBLEM.  Restrict the final mask of each of ACCESSES to the solution
   just before it, in the direction of the problem, or if IS_NEGATED to the
   complement.  */

static void
restrict_final_masks (const struct problem *problem, access_list accesses,
                      bool is_negated)
{
  struct block_state
  {
    uint64_t input, generated, killed;
  } *states = POOL_NEW (struct block_state, ir_get_block_limit ());
  ir_block *order = POOL_NEW (ir_block, ir_get_block_limit ());
  unsigned block_count = ir_get_reverse_postorder (order);
  bool is_backward = problem->is_backward;

  /* The accesses are in statement order, so each block's are contiguous.  */
  struct block_state *prefixes = POOL_NEW (struct block_state, accesses.count);
  for (size_t i = 0; i < accesses.count; i++)
    {
      size_t index = is_backward ? accesses.count - 1 - i : i;
      const struct access *access = &accesses.at[index];
      struct block_state *state
          = &states[ir_get_block_index (access->slice->use->block)];
      prefixes[index] = *state;
      if (problem->generates[access->effect])
        state->generated |= access->mask;
      if (problem->kills[access->effect])
        {
          state->generated &= ~access->mask;
          state->killed |= access->mask;
        }
    }

  /* ORDER lacks the entry and exit blocks, which keep their initial input.  */
  for (unsigned i = 0; i < ir_get_block_limit (); i++)
    states[i].input = problem->initial_mask;
  for (unsigned i = 0; i < block_count; i++)
    states[ir_get_block_index (order[i])].input = 0;
  for (bool is_changed = true; is_changed;)
    {
      is_changed = false;
      for (unsigned i = 0; i < block_count; i++)
        {
          ir_block block = order[is_backward ? block_count - 1 - i : i];
          unsigned edge_count = is_backward ? ir_get_succ_count (block)
                                            : ir_get_pred_count (block);
          uint64_t input = edge_count ? 0 : problem->initial_mask;
          for (unsigned j = 0; j < edge_count; j++)
            {
              const struct block_state *neighbor = &states[ir_get_block_index (
                  is_backward
                      ? ir_describe_edge (ir_get_succ (block, j)).dest
                      : ir_describe_edge (ir_get_pred (block, j)).source)];
              input |= (neighbor->input & ~neighbor->killed)
                       | neighbor->generated;
            }
          struct block_state *state = &states[ir_get_block_index (block)];
          is_changed |= input != state->input;
          state->input = input;
        }
    }

  for (size_t i = 0; i < accesses.count; i++)
    {
      struct access *access = &accesses.at[i];
      uint64_t input
          = states[ir_get_block_index (access->slice->use->block)].input;
      uint64_t solution
          = (input & ~prefixes[i].killed) | prefixes[i].generated;
      access->final_mask &= is_negated ? ~solution : solution;
    }
}

static int
compare_offsets (const void *left, const void *right)
{
  int64_t a = *(const int64_t *)left, b = *(const int64_t *)right;
  return (a > b) - (a < b);
}

/* Return a final write of VARIABLE that GCC keeps, or null.  A callee's read
   counts if CALLS_READ.  */

static const struct slice *
find_zeroization (const struct scan *scan, const struct variable *variable,
                  bool calls_read)
{
  access_list accesses = list_accesses (scan, variable, calls_read);
  const struct slice *kept_write = nullptr;
  bool is_read = false;

  /* Each slice covers or misses the interval that starts at such an offset. */
  int64_t *offsets = POOL_NEW (int64_t, 2 * accesses.count);
  for (size_t i = 0; i < accesses.count; i++)
    {
      const struct access *access = &accesses.at[i];
      offsets[2 * i] = access->slice->begin;
      offsets[2 * i + 1] = access->slice->end;
      kept_write = access->is_kept_write ? access->slice : kept_write;
      is_read |= access->effect == EFFECT_READ;
    }
  if (!kept_write || !is_read)
    return nullptr;
  qsort (offsets, 2 * accesses.count, sizeof *offsets, compare_offsets);
  size_t offset_count = 1;
  for (size_t i = 1; i < 2 * accesses.count; i++)
    if (offsets[i] != offsets[offset_count - 1])
      offsets[offset_count++] = offsets[i];
  if ((scan->variables.count * ir_get_block_limit ()
       + accesses.count * MASK_BITS)
          * (offset_count / MASK_BITS + 1)
      > MAX_DATAFLOW_STEPS)
    return kept_write;

  for (size_t first = 0; first < offset_count; first += MASK_BITS)
    {
      for (size_t i = 0; i < accesses.count; i++)
        {
          struct access *access = &accesses.at[i];
          access->mask = 0;
          for (size_t j = 0; j < MASK_BITS && first + j < offset_count; j++)
            if (overlaps (access->slice->begin, access->slice->end,
                          offsets[first + j], offsets[first + j] + 1))
              access->mask |= (uint64_t)1 << j;
          access->final_mask = access->is_kept_write ? access->mask : 0;
        }
      restrict_final_masks (&read_before, accesses, false);
      restrict_final_masks (&live_after, accesses, true);
      restrict_final_masks (&ends_unread, accesses, false);
      for (size_t i = 0; i < accesses.count; i++)
        if (accesses.at[i].final_mask)
          return accesses.at[i].slice;
    }
  return nullptr;
}

bool
reject_if_zeroized (const struct scan *scan, struct variable *variable)
{
  const struct slice *write = variable->rejection.code
                                  ? nullptr
                                  : find_zeroization (scan, variable, false);
  if (write)
    variable->rejection
        = (struct rejection){ REASON_ZEROIZED, write->use->stmt };
  return variable->rejection.code;
}

bool
is_zeroized_after_call (const struct scan *scan,
                        const struct variable *variable)
{
  return variable->memory_uses & USE_CALL
         && (find_zeroization (scan, variable, true)
             || find_zeroization (scan, variable, false));
}

/* Return true if VALUE is computed in LOOP, which may be null.  */

static bool
is_defined_in_loop (ir_value value, ir_loop loop)
{
  ir_stmt definition = ir_get_definition (value);
  return definition
         && ir_describe_block (ir_get_block (definition)).loop == loop;
}

/* Return how many bits the statement with INFO, in BLOCK, writes through a
   pointer as a fill, a copy of a static object, a store of zero, or a loop
   that repeats one value.  */

static int64_t
count_zeroized_bits (ir_block block, const struct ir_stmt_info *info)
{
  if (!info->to.pointer)
    return 0;
  if (info->kind == IR_FILL
      || (info->kind == IR_COPY && info->from.decl
          && !ir_is_local (info->from.decl)))
    return info->to.size < 0 ? MIN_SECRET_BITS : info->to.size;
  if (info->kind != IR_STORE)
    return 0;
  ir_loop loop = ir_describe_block (block).loop;
  if (loop && !is_defined_in_loop (info->value, loop)
      && (!is_exact (&info->to.offset)
          || (is_defined_in_loop (info->to.pointer, loop)
              && ir_describe_operation (ir_get_definition (info->to.pointer))
                         .opcode
                     <= IR_OP_SUBTRACT)))
    return MIN_SECRET_BITS;
  int64_t value;
  return ir_get_integer_value (info->value, &value) && value == 0
             ? info->to.size
             : 0;
}

enum zeroization_kind
classify_function (const struct ir_function_properties *properties)
{
  ir_block *order = POOL_NEW (ir_block, ir_get_block_limit ());
  int64_t bit_count = 0;
  bool has_unknown_write = false;
  for (unsigned i = 0, count = ir_get_reverse_postorder (order); i < count;
       i++)
    for (ir_stmt stmt = ir_get_first_stmt (order[i]); stmt;
         stmt = ir_get_next_stmt (stmt))
      {
        if (stmt == ir_get_first_stmt (order[i]))
          bit_count = 0;
        if (!ir_may_write_memory (stmt))
          continue;
        struct ir_stmt_info info;
        ir_describe_stmt (stmt, &info);
        /* A constructor fills an object that has no old value.  */
        if (!properties->is_constructor)
          bit_count += count_zeroized_bits (order[i], &info);
        if (bit_count >= MIN_SECRET_BITS)
          return ZEROIZES_DIRECTLY;
        has_unknown_write
            |= info.kind == IR_CALL
                   ? !calls_non_zeroizing_function (stmt)
                         && !ir_is_allocator_call (stmt)
                         && ir_get_succ_count (order[i]) > 0
                         && ir_get_bound_callee (stmt)
                                != ir_get_current_node ()
                   : info.kind == IR_OTHER || info.to.is_opaque_access;
      }
  return has_unknown_write ? MAY_ZEROIZE : NEVER_ZEROIZES;
}
