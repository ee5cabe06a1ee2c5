/* Splitting a load that would wait for a narrower store.

     lexer->at.column = c;             lexer->at.column = c;
     token->at = lexer->at;      =>    l = lexer->at.line;
                                       c' = lexer->at.column;
                                       MEM <uint64_t> [&token->at]
                                         = l | (uint64_t) c' << 32;

   The destination is still stored at once, so that no later load of it stalls
   instead.  This runs after the passes that merge loads.  */

#include "fixup/stalled-loads.h"
#include "analysis/recent-stores.h"
#include "driver/driver.h"
#include "emit/access.h"
#include "emit/bits.h"
#include "ir/edit/emit.h"
#include "ir/edit/statement.h"
#include "ir/query/alias.h"
#include "ir/query/cfg.h"
#include "ir/query/flow.h"
#include "ir/query/loop.h"
#include "ir/query/value.h"

constexpr int64_t MAX_COPY_BITS = 512;
constexpr int64_t VECTOR_BITS = 128;
/* More loads, and the instructions that combine them, cost as much as a
   stall.  */
constexpr size_t MAX_FRAGMENTS = 5;

/* One machine load of the statement, and the loads that replace it.  */
struct machine_load
{
  int64_t begin, end;
  ir_datatype type;
  LIST (struct value_fragment) fragments;
};

struct split_plan
{
  ir_stmt stmt;
  struct ir_stmt_info info;
  const struct access_proof *source, *destination;
  LIST (struct machine_load) loads;
};

/* Whether INFO, which describes STMT, may load several members from memory. */

static bool
is_wide_load (ir_stmt stmt, const struct ir_stmt_info *info)
{
  const struct ir_ref *source = &info->from;
  if ((info->kind != IR_LOAD && info->kind != IR_COPY) || source->size <= 8
      || source->is_bit_field
      || (source->decl && ir_is_local (source->decl)
          && !ir_is_address_taken (source->decl)
          && ir_describe_variable (source->decl).gets_register))
    return false;
  if (info->kind == IR_COPY)
    return source->size <= MAX_COPY_BITS && !info->may_overlap && !info->result
           && info->to.size == source->size && !info->is_tail_call;
  struct ir_type_info type = ir_describe_type (source->type);
  return type.keeps_bits && type.precision == type.bits
         && (type.kind == IR_VECTOR
                 ? type.bits <= VECTOR_BITS
                 : type.kind == IR_INTEGER && type.bits <= 64
                       && (info->is_untyped || ir_get_move_partner (stmt)));
}

/* Cut LOAD into powers of two at the mask of byte offsets BOUNDARIES.  */

static void
cut_load (struct machine_load *load, unsigned boundaries)
{
  /* Floats are loaded by lane, so that none passes through an integer.  */
  struct ir_type_info type = ir_describe_type (load->type);
  for (int64_t offset = 0; type.holds_floats && offset < type.bits;
       offset += ir_describe_type (type.lane).bits)
    boundaries |= 1U << offset / 8;
  for (int64_t begin = load->begin, end; begin < load->end; begin = end)
    {
      end = begin + 8;
      while (end < load->end && !(boundaries >> (end - load->begin) / 8 & 1))
        end += 8;
      /* No fragment straddles the halves of a vector.  */
      int64_t middle = load->begin + VECTOR_BITS / 2;
      end = get_chunk_end (begin,
                           begin < middle && middle < end ? middle : end);
      APPEND (load->fragments, (struct value_fragment){ begin, end, nullptr });
    }
}

/* Complete the loads of PLAN, and return whether one of them is split.  */

static bool
plan_loads (struct split_plan *plan)
{
  const struct ir_ref *source = &plan->info.from;
  bool is_split = false;
  for (int64_t begin = 0; begin < source->size;)
    {
      struct machine_load load
          = { begin,
              get_access_end (plan->info.kind, source, begin),
              source->type,
              {} };
      if (plan->info.kind == IR_COPY)
        load.type = load.end - begin == VECTOR_BITS
                        ? ir_get_vector_type (ir_get_unsigned_type (64), 2)
                        : ir_get_unsigned_type (load.end - begin);
      if (!load.type)
        return false;
      unsigned boundaries
          = find_store_boundaries (plan->stmt, source, begin, load.end);
      if (boundaries)
        cut_load (&load, boundaries);
      if (load.fragments.count > MAX_FRAGMENTS)
        return false;
      is_split |= boundaries != 0;
      APPEND (plan->loads, load);
      begin = load.end;
    }
  return is_split;
}

static void
consider_stmt (ir_stmt stmt, struct plan_list *plans)
{
  struct split_plan draft = { .stmt = stmt };
  ir_describe_stmt (stmt, &draft.info);
  if (!is_wide_load (stmt, &draft.info) || !plan_loads (&draft))
    return;
  struct split_plan *plan = POOL_NEW (struct split_plan, 1);
  *plan = draft;
  const struct ir_stmt_info *info = &plan->info;
  plan->source = prove_existing_access (info, &info->from);
  if (info->kind == IR_COPY)
    plan->destination = prove_existing_access (info, &info->to);
  if (plan->source && (plan->destination || info->kind == IR_LOAD))
    APPEND (
        *plans,
        (struct transform_plan){
            .data = plan,
            .stmt = stmt,
            .remark
            = "load split, so that it does not wait for a narrower store" });
}

static bool
is_applicable (const struct function_context *context)
{
  return !context->properties.for_size && !context->properties.checks_memory
         && !context->properties.has_abnormal_edges;
}

static void
find_stalled_loads (const struct function_context *, struct plan_list *plans)
{
  ir_block *blocks = POOL_NEW (ir_block, ir_get_block_limit ());
  for (unsigned i = 0, count = ir_get_reverse_postorder (blocks); i < count;
       i++)
    if (!ir_is_block_cold (blocks[i]))
      for (ir_stmt stmt = ir_get_first_stmt (blocks[i]); stmt;
           stmt = ir_get_next_stmt (stmt))
        if (!ir_is_phi (stmt) && ir_get_memory_before (stmt))
          consider_stmt (stmt, plans);
}

static ir_value
emit_machine_load (ir_editor editor, const struct access_proof *source,
                   const struct machine_load *load)
{
  if (!load->fragments.count)
    return emit_load (editor, source, load->begin, load->type);
  ir_datatype lane = ir_describe_type (load->type).lane;
  for (size_t i = 0; i < load->fragments.count; i++)
    {
      struct value_fragment *fragment = &load->fragments.at[i];
      int64_t size = fragment->end - fragment->begin;
      bool is_lane = lane && ir_describe_type (lane).bits == size
                     && ir_describe_type (lane).keeps_bits;
      fragment->value
          = emit_load (editor, source, fragment->begin,
                       is_lane ? lane : ir_get_unsigned_type (size));
    }
  return read_bits (editor, load->fragments.at, load->fragments.count,
                    load->begin, load->end, load->type);
}

static void
split_loads (ir_editor editor, const struct function_context *context,
             const struct plan_list *plans)
{
  set_byte_order (context->properties.big_endian);
  FOR_EACH_PLAN (const struct split_plan, plan, plans)
    {
      ir_insert_before (editor, plan->stmt);
      ir_value value = nullptr;
      for (size_t i = 0; i < plan->loads.count; i++)
        {
          value = emit_machine_load (editor, plan->source, &plan->loads.at[i]);
          if (plan->destination)
            emit_store (editor, plan->destination, plan->loads.at[i].begin,
                        value);
        }
      if (plan->destination)
        ir_remove_stmt (editor, plan->stmt);
      else
        ir_replace_by_value (editor, plan->stmt, value);
    }
}

void
split_stalled_loads (void)
{
  static const struct transform transform = { .id = TRANSFORM_SPLIT_LOAD,
                                              .is_applicable = is_applicable,
                                              .analyze = find_stalled_loads,
                                              .apply = split_loads,
                                              .commit = COMMIT_SSA_UPDATE };
  run_standalone_transform (&transform, nullptr);
}
