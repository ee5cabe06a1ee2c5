/* Facts about the current function, computed on demand.  */

#include "analysis/context.h"
#include "ir/query/cfg.h"
#include "ir/query/statement.h"
#include "support/pool.h"

struct function_context
create_function_context (void)
{
  return (struct function_context){ .properties = ir_describe_function (),
                                    .facts
                                    = POOL_NEW (struct function_facts, 1) };
}

void
destroy_function_context (struct function_context *context)
{
  if (context->facts->has_graph)
    destroy_graph (&context->facts->graph);
  context->facts = nullptr;
}

struct graph *
get_graph (const struct function_context *context)
{
  struct function_facts *facts = context->facts;
  if (!facts->has_graph)
    init_graph (&facts->graph);
  facts->has_graph = true;
  return &facts->graph;
}

bool
has_calls (const struct function_context *context)
{
  struct function_facts *facts = context->facts;
  if (!facts->knows_calls)
    facts->has_calls = ir_makes_call (false);
  facts->knows_calls = true;
  return facts->has_calls;
}
