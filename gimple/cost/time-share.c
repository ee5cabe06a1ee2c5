/* Weighing statements by the frequency of their blocks.  */

#include "cost/time-share.h"
#include "ir/query/cfg.h"

constexpr double MIN_LOOP_SHARE = 0.04;

double
estimate_executed_stmts (const struct graph *graph,
                         const struct graph_block *header)
{
  double count = 0;
  for (unsigned i = 0; i < graph->block_count; i++)
    {
      const struct graph_block *block = &graph->blocks[i];
      double frequency = ir_describe_block (block->ir).frequency;
      if (frequency > 0 && (!header || loop_contains (header, block)))
        for (ir_stmt stmt = ir_get_first_stmt (block->ir); stmt;
             stmt = ir_get_next_stmt (stmt))
          count += frequency;
    }
  return count;
}

bool
is_minor_loop (const struct graph *graph, const struct graph_block *header)
{
  return estimate_executed_stmts (graph, header)
         < MIN_LOOP_SHARE * estimate_executed_stmts (graph, nullptr);
}
