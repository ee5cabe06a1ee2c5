/* The scans of Hoare's partition stop at random, and their exits cannot become
   selects.  So the tests of a block of elements at each end are computed as
   bits, and the loop's own swap is replayed for each pair of stops.  The
   elements end in the same order.

     for (;;)                    for (;;)
       {                           {
         while (*i < pivot)          while (*i < pivot)
           i++;                        i++;
                                     if (that scan was short)
                                       do
                            =>           up = bits of !(i[k] < pivot);
                                         down = bits of !(pivot < j[-k]);
                                         for each pair of lowest bits
                                           set i and j, and swap (i++, j--);
         while (pivot < *j)            while (the bits look random);
           j--;                      else
         if (i >= j)                   the rest of the iteration;
           break;                  }
         swap (i++, j--);
       }

   Sorted, reversed and equal elements never leave the original loop.  */

#include "if-convert/partition/block-partition.h"
#include "cost/growth.h"
#include "driver/driver.h"
#include "driver/options.h"
#include "if-convert/partition/entry.h"
#include "if-convert/predict.h"
#include "ir/query/branch.h"
#include "ir/query/cfg.h"
#include "ir/query/integer.h"
#include "ir/query/loop.h"
#include "ir/query/report.h"

/* In instructions, besides the statements that are replayed.  */
constexpr int ROUND_SIZE = 60;

static bool
is_applicable (const struct function_context *context)
{
  return ir_has_nested_loops () && !context->properties.for_size
         && !context->properties.returns_twice
         && !context->properties.has_abnormal_edges && ir_get_bit_scan_type ();
}

/* Return why the legal LOOP, with BODY, is not worth the code.  */

static enum reason_code
check_profit (const struct hoare_loop *loop, const struct loop_body *body)
{
  if (ir_is_block_cold (loop->header->ir))
    return REASON_COLD_BRANCH;
  if (!may_mispredict_branch (body, loop->scans[SCAN_UP].test)
      || !may_mispredict_branch (body, loop->scans[SCAN_DOWN].test))
    return REASON_LIKELY_PREDICTED;
  return reserve_copy_growth (body->instruction_count + ROUND_SIZE,
                              options.copy_limit)
             ? REASON_NONE
             : REASON_UNIT_GROWTH;
}

/* The pass state, unless it is null, is a bool that is set instead of planning
   anything if a scan keeps a variable in memory.  */

static void
analyze_loops (const struct function_context *context, struct plan_list *plans)
{
  struct graph *graph = get_graph (context);
  bool *has_temporaries = context->pass_state;
  LIST (const struct hoare_loop *) loops = {};
  for (const struct graph_block *header = graph->blocks;
       header < graph->blocks + graph->block_count; header++)
    {
      if (!is_loop_header (header))
        continue;
      if (has_temporaries && has_variable_in_scan (header))
        {
          *has_temporaries = true;
          return;
        }
      const struct hoare_loop *loop = find_hoare_loop (graph, header);
      if (loop && read_loop_body (graph, header))
        APPEND (loops, loop);
    }
  FOR_EACH (const struct hoare_loop, loop, loops)
    {
      struct rejection rejection;
      const struct partition_proof *proof
          = prove_partition (context, loop, &rejection);
      if (proof)
        rejection.code
            = check_profit (loop, read_loop_body (graph, loop->header));
      ir_stmt test = ir_get_final_stmt (loop->scans[SCAN_UP].test->ir);
      if (rejection.code)
        ir_remark (IR_MISSED, test, "partition keeps its branches: %s",
                   get_reason_text (rejection.code));
      else
        APPEND (*plans, (struct transform_plan){
                            .data = (void *)proof,
                            .remark = "partition tests blocks of elements "
                                      "without branches if the data is random",
                            .stmt = test });
    }
}

static void
apply_plans (ir_editor editor, const struct function_context *,
             const struct plan_list *plans)
{
  FOR_EACH_PLAN (const struct partition_proof, proof, plans)
    add_block_rounds (editor, proof);
}

void
add_block_partitions (void (*split_temporaries) (void))
{
  static const struct transform transform = { .id = TRANSFORM_BLOCK_PARTITION,
                                              .is_applicable = is_applicable,
                                              .analyze = analyze_loops,
                                              .apply = apply_plans,
                                              .commit = COMMIT_SSA_UPDATE };
  if (!options.gsa_replace_phis
      || get_lowering_mode () != GSA_LOWER_PROFITABLE)
    return;
  bool has_temporaries = false;
  run_standalone_transform (&transform,
                            split_temporaries ? &has_temporaries : nullptr);
  if (has_temporaries)
    {
      split_temporaries ();
      run_standalone_transform (&transform, nullptr);
    }
}
