/* A bounded search backwards along the states of memory.  It compares
   addresses by their operands, and so serves only as an estimate.  */

#include "analysis/recent-stores.h"
#include "ir/query/alias.h"
#include "ir/query/cfg.h"
#include "ir/query/loop.h"
#include "ir/query/value.h"
#include <sys/param.h>

constexpr int64_t MAX_ACCESS_BITS = 128;
/* GCC expands a larger store to a loop or a call.  */
constexpr int64_t MAX_EXPANDED_BITS = 1024;
/* After this many others, a store has probably left the store buffer.  */
constexpr int MAX_STORE_DISTANCE = 10;
constexpr int MAX_VISITED_STATES = 32;
constexpr int MAX_ADDRESS_INPUTS = 4;
/* The executions of a store for each one of the load, by a profile and by a
   guess.  A store that GCC guesses to run half of the time may be rare.  */
constexpr double MIN_STORE_FREQUENCY = 0.25;
constexpr double MIN_GUESSED_FREQUENCY = 0.7;

struct search
{
  const struct ir_ref *source;
  int64_t begin, size; /* Of one machine load from SOURCE.  */
  double min_frequency_ratio;
  ir_value visited_states[MAX_VISITED_STATES];
  int visited_count;
  unsigned boundaries;
};

int64_t
get_access_end (enum ir_stmt_kind kind, const struct ir_ref *ref,
                int64_t begin)
{
  if (kind == IR_LOAD || kind == IR_STORE)
    return ref->size;
  int64_t size = MAX_ACCESS_BITS;
  while (size > ref->size - begin)
    size /= 2;
  return begin + size;
}

static double
get_stmt_frequency (ir_stmt stmt)
{
  return ir_describe_block (ir_get_block (stmt)).frequency;
}

/* Add the boundaries of STORE, which INFO describes, to SEARCH if it is
   frequent relative to PATH_FREQUENCY.  Return whether one of its machine
   accesses contains the load.  */

static bool
add_boundaries (struct search *search, ir_stmt store,
                const struct ir_stmt_info *info, double path_frequency)
{
  struct ir_ref ref = info->to;
  int64_t distance;
  if (ref.size > MAX_EXPANDED_BITS
      || !ir_get_distance (search->source, &ref, &distance))
    return false;
  distance -= search->begin;
  /* A bit-field is stored with the least aligned word that contains it.  */
  if (ref.is_bit_field)
    {
      int64_t size = 8;
      while ((distance & (size - 1)) + ref.size > size
             && size < MAX_ACCESS_BITS)
        size *= 2;
      distance &= -size;
      ref.size = size;
    }
  bool is_frequent = get_stmt_frequency (store)
                     >= search->min_frequency_ratio * path_frequency;
  for (int64_t begin = 0, end; begin < ref.size; begin = end)
    {
      end = get_access_end (info->kind, &ref, begin);
      int64_t bounds[] = { distance + begin, distance + end };
      if (bounds[0] <= 0 && bounds[1] >= search->size)
        return true;
      for (int i = 0; i < 2; i++)
        if (is_frequent && bounds[i] > 0 && bounds[i] < search->size)
          search->boundaries |= 1U << bounds[i] / 8;
    }
  return false;
}

/* Whether the address of REF may be another in the predecessors of BLOCK.  */

static bool
changes_at (const struct ir_ref *ref, ir_block block)
{
  struct ir_block_info info = ir_describe_block (block);
  if (!info.is_loop_header)
    return false;
  ir_value names[MAX_ADDRESS_INPUTS];
  int count = ir_get_address_inputs (ref, names, MAX_ADDRESS_INPUTS);
  for (int i = 0; i < count; i++)
    {
      ir_stmt definition = ir_get_definition (names[i]);
      if (definition
          && ir_describe_block (ir_get_block (definition)).loop_depth
                 >= info.loop_depth)
        return true;
    }
  return count < 0;
}

/* Visit the definition of STATE, which DISTANCE stores separate from the load,
   and those before it.  PATH_FREQUENCY is the highest of the load and of the
   joins in between: a store in one rare arm seldom precedes a load in
   another.  */

static void
visit_state (struct search *search, ir_value state, int distance,
             double path_frequency)
{
  for (int i = 0; i < search->visited_count; i++)
    if (search->visited_states[i] == state)
      return;
  ir_stmt stmt = ir_get_definition (state);
  if (!stmt || distance == MAX_STORE_DISTANCE
      || search->visited_count == MAX_VISITED_STATES)
    return;
  search->visited_states[search->visited_count++] = state;
  if (ir_is_phi (stmt))
    {
      if (!changes_at (search->source, ir_get_block (stmt)))
        for (int i = 0; i < ir_get_input_count (stmt); i++)
          visit_state (search, ir_get_input (stmt, i), distance,
                       MAX (path_frequency, get_stmt_frequency (stmt)));
      return;
    }
  struct ir_stmt_info info;
  ir_describe_stmt (stmt, &info);
  if (info.kind == IR_CLOBBER)
    visit_state (search, ir_get_memory_before (stmt), distance,
                 path_frequency);
  else if ((info.kind == IR_STORE || info.kind == IR_COPY
            || info.kind == IR_FILL)
           && info.to.size > 0
           && !add_boundaries (search, stmt, &info, path_frequency))
    visit_state (search, ir_get_memory_before (stmt), distance + 1,
                 path_frequency);
}

unsigned
find_store_boundaries (ir_stmt stmt, const struct ir_ref *ref, int64_t begin,
                       int64_t end)
{
  struct search search
      = { .source = ref,
          .begin = begin,
          .size = end - begin,
          .min_frequency_ratio
          = ir_has_profile () ? MIN_STORE_FREQUENCY : MIN_GUESSED_FREQUENCY };

  visit_state (&search, ir_get_memory_before (stmt), 0,
               get_stmt_frequency (stmt));
  return search.boundaries;
}
