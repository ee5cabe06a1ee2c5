/* Reducing slices to access summaries, and propagating those across copies so
   that both sides are split alike and a copy becomes register moves.  */

#include "sroa/partition/summaries.h"
#include "emit/bits.h"
#include "ir/query/abi.h"
#include "ir/query/value.h"
#include "sroa/partition/lookup.h"

constexpr int MAX_STEPS_PER_LINK = 64;

struct work_item
{
  struct variable *variable;
  struct access_summary summary;
};

static enum summary_kind
get_summary_kind (ir_datatype type)
{
  switch (ir_describe_type (type).kind)
    {
    case IR_INTEGER:
    case IR_POINTER:
      return SUMMARY_INTEGER;
    case IR_FLOAT:
      return SUMMARY_FLOAT;
    case IR_VECTOR:
      return SUMMARY_VECTOR;
    default:
      return SUMMARY_OPAQUE;
    }
}

static bool
is_same_summary (const struct access_summary *a,
                 const struct access_summary *b)
{
  return a->begin == b->begin && a->end == b->end && a->kind == b->kind
         && a->type_origin == b->type_origin
         && (a->type == b->type
             || (a->type && b->type && ir_is_same_type (a->type, b->type)));
}

/* Add SUMMARY to VARIABLE, or add its counts to an equal one.  */

static void
add_summary (struct variable *variable, const struct access_summary *summary)
{
  if (variable->summaries.count > MAX_SUMMARIES)
    return;
  for (size_t i = variable->summaries.count; i-- > 0;)
    if (is_same_summary (&variable->summaries.at[i], summary))
      {
        variable->summaries.at[i].reads += summary->reads;
        variable->summaries.at[i].writes += summary->writes;
        return;
      }
  APPEND (variable->summaries, *summary);
}

static void
add_slice_summary (const struct slice *slice, enum summary_kind kind,
                   int64_t begin, int64_t end, ir_datatype type)
{
  double weight = slice->use->weight;
  /* A read-modify-write needs no mask; only its load is counted.  */
  if (slice->use->info.adds || slice->use->info.xors)
    weight = 0;
  add_summary (slice->variable,
               &(struct access_summary){ kind, begin, end, type, begin,
                                         slice->reads ? weight : 0,
                                         slice->writes ? weight : 0 });
}

/* Return the slice of a candidate that SLICE is copied to or from, or
   null.  */

static struct slice *
get_linked_slice (const struct slice *slice)
{
  struct slice *peer
      = slice->kind == SLICE_BLOCK ? get_peer_slice (slice) : nullptr;
  return peer && peer->variable->is_candidate ? peer : nullptr;
}

/* Return the offset at which the members of TYPE end within REG.  */

static int64_t
find_data_end (ir_datatype type, const struct ir_register *reg)
{
  struct ir_leaf leaves[MAX_LEAVES];
  int count = ir_get_leaves (type, reg->begin, reg->end, leaves, MAX_LEAVES);
  int64_t end = count < 0 ? reg->end : reg->begin;
  for (int i = 0; i < count; i++)
    end = leaves[i].end > end ? leaves[i].end : end;
  return end < reg->end ? end : reg->end;
}

/* Add a summary for each register in which the by-value SLICE is passed.  */

static void
add_register_summaries (const struct slice *slice)
{
  const struct ir_passing passing = ir_describe_passing (slice->type);
  for (int i = 0; i < passing.count; i++)
    {
      const struct ir_register *reg = &passing.registers[i];
      int64_t end = find_data_end (slice->type, reg);
      for (int64_t at = reg->begin, stop; at < end; at = stop)
        {
          stop = get_chunk_end (at, end);
          ir_datatype type = stop - at == reg->end - reg->begin
                                 ? reg->type
                                 : ir_get_unsigned_type (stop - at);
          add_slice_summary (slice, get_summary_kind (type), slice->begin + at,
                             slice->begin + stop, type);
        }
    }
}

/* Summarize VARIABLE's slices: its copies with candidates if LINKS, and
   otherwise the rest.  */

static void
add_own_summaries (struct variable *variable, bool links)
{
  FOR_EACH (struct slice, slice, variable->slices)
    {
      if (links != (get_linked_slice (slice) != nullptr))
        continue;
      bool fills = slice->use->info.kind == IR_FILL;
      if (slice->kind == SLICE_SCALAR)
        add_slice_summary (slice, get_summary_kind (slice->type), slice->begin,
                           slice->end, slice->type);
      else if (slice->kind == SLICE_BLOCK)
        add_slice_summary (
            slice, links || fills ? SUMMARY_UNCONSTRAINED : SUMMARY_BLOCK,
            slice->begin, slice->end, fills ? nullptr : slice->type);
      else if (slice->kind == SLICE_MEMORY)
        add_slice_summary (
            slice, SUMMARY_UNCONSTRAINED, slice->begin, slice->end,
            slice->memory_use == USE_BY_VALUE ? slice->type : nullptr);
      if (slice->kind == SLICE_MEMORY && variable->is_packed)
        add_register_summaries (slice);
    }
}

/* Return SUMMARY clipped to the copy SLICE, at the offsets of its other
   side.  */

static struct access_summary
translate_summary (struct access_summary summary, const struct slice *slice)
{
  if (summary.begin < slice->begin || summary.end > slice->end)
    {
      if (is_scalar_summary (&summary))
        {
          summary.kind = SUMMARY_UNCONSTRAINED;
          summary.type = nullptr;
        }
      summary.begin
          = summary.begin > slice->begin ? summary.begin : slice->begin;
      summary.end = summary.end < slice->end ? summary.end : slice->end;
    }
  int64_t shift = get_peer_slice (slice)->begin - slice->begin;
  summary.begin += shift;
  summary.end += shift;
  summary.type_origin
      = summary.type ? summary.type_origin + shift : summary.begin;
  return summary;
}

/* Add SUMMARY of ORIGIN to the variables that copies link to it.
   PROPAGATION_ID marks those visited; each link decrements *BUDGET.  */

static void
propagate_access_summary (struct variable *origin,
                          struct access_summary summary,
                          unsigned propagation_id, long *budget)
{
  LIST (struct work_item) worklist = {};
  APPEND (worklist, (struct work_item){ origin, summary });
  origin->propagation_id = propagation_id;
  origin->propagation_offset = summary.begin;
  for (size_t i = 0; i < worklist.count && *budget > 0; i++)
    {
      const struct work_item current = worklist.at[i];
      FOR_EACH (struct slice, link, current.variable->links)
        {
          --*budget;
          if (!overlaps (current.summary.begin, current.summary.end,
                         link->begin, link->end))
            continue;
          struct work_item next
              = { get_peer_slice (link)->variable,
                  translate_summary (current.summary, link) };
          bool is_first = next.variable->propagation_id != propagation_id;
          if (is_first
              || next.variable->propagation_offset != next.summary.begin)
            add_summary (next.variable, &next.summary);
          if (!is_first)
            continue;
          next.variable->propagation_id = propagation_id;
          next.variable->propagation_offset = next.summary.begin;
          APPEND (worklist, next);
        }
    }
}

void
gather_summaries (struct scan *scan)
{
  LIST (struct work_item) origins = {};
  long budget = 0;
  FOR_EACH (struct variable, variable, scan->variables)
    {
      if (!variable->is_candidate)
        continue;
      add_own_summaries (variable, false);
      FOR_EACH (struct slice, slice, variable->slices)
        if (get_linked_slice (slice))
          APPEND (variable->links, slice);
      budget += MAX_STEPS_PER_LINK * (long)variable->links.count;
      for (size_t i = 0;
           variable->links.count && i < variable->summaries.count; i++)
        APPEND (origins,
                (struct work_item){ variable, variable->summaries.at[i] });
    }
  /* If the budget is exhausted, the two sides are only split differently.  */
  for (size_t i = 0; i < origins.count; i++)
    propagate_access_summary (origins.at[i].variable, origins.at[i].summary,
                              i + 1, &budget);
  FOR_EACH (struct variable, variable, scan->variables)
    if (variable->links.count)
      add_own_summaries (variable, true);
}
