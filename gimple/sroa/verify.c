/* Verifiers of slices and partitions, for -fchecking.  */

#include "sroa/verify.h"
#include "ir/query/alias.h"
#include "ir/query/cfg.h"
#include "ir/query/value.h"
#include "sroa/slice/pointers.h"
#include "support/host.h"

struct slice_check
{
  struct scan *scan;
  ir_stmt stmt;
};

static bool
has_slice_at (const struct variable *variable, ir_stmt stmt)
{
  size_t low = 0, high = variable->slices.count;
  while (low < high)
    {
      size_t middle = (low + high) / 2;
      if (variable->slices.at[middle]->use->number < ir_get_stmt_number (stmt))
        low = middle + 1;
      else
        high = middle;
    }
  return low < variable->slices.count
         && variable->slices.at[low]->use->stmt == stmt;
}

static void
verify_operand (void *data, const struct ir_operand *operand)
{
  const struct slice_check *check = data;
  if (operand->is_address || operand->ref.size == 0)
    return;
  struct targets targets;
  find_targets (check->scan, &operand->ref, &targets);
  for (int i = 0; i < targets.count; i++)
    ASSERT (has_slice_at (targets.at[i].variable, check->stmt));
}

void
verify_slices (struct scan *scan)
{
  ir_block *blocks = POOL_NEW (ir_block, ir_get_block_limit ());
  for (unsigned i = ir_get_reverse_postorder (blocks); i-- > 0;)
    for (ir_stmt stmt = ir_get_first_stmt (blocks[i]); stmt;
         stmt = ir_get_next_stmt (stmt))
      if (!ir_is_phi (stmt) && ir_get_memory_before (stmt)
          && !ir_is_clobber (stmt))
        ir_for_each_operand (stmt, verify_operand,
                             &(struct slice_check){ scan, stmt });
}

static void
verify_replacements (const struct partition *partition)
{
  int64_t position = partition->begin;
  for (size_t i = 0; i < partition->replacements.count; i++)
    {
      const struct replacement *replacement = &partition->replacements.at[i];
      struct ir_type_info type = ir_describe_type (replacement->type);
      int64_t size = replacement->end - replacement->begin;
      ASSERT (replacement->begin == position && size > 0);
      ASSERT (size == type.bits || size == type.precision
              || type.kind == IR_OPAQUE);
      position = replacement->end;
    }
  ASSERT (position == partition->end);
}

void
verify_partitions (const struct variable *variable)
{
  int64_t position = 0;
  for (size_t i = 0; i < variable->partitions.count; i++)
    {
      const struct partition *partition = &variable->partitions.at[i];
      ASSERT (partition->begin == position && partition->end > position);
      if (partition->storage & STORAGE_REGISTERS)
        verify_replacements (partition);
      position = partition->end;
    }
  ASSERT (position == variable->info.bits);
}
