/* Facts about the current function, computed on demand.  */

#ifndef SROAGSA_ANALYSIS_CONTEXT_H
#define SROAGSA_ANALYSIS_CONTEXT_H

#include "analysis/graph.h"
#include "ir/query/variable.h"

struct function_context
{
  struct ir_function_properties properties;
  /* What the running pass shares among its transformations.  */
  void *pass_state;
  /* The cache behind the queries of analysis/.  */
  struct function_facts *facts;
};

struct function_facts
{
  bool has_graph;
  struct graph graph;
  bool *undefined_names; /* By SSA name; null until needed.  */
  unsigned name_limit;
  bool knows_calls, has_calls;
};

/* A context lives in the pool.  Destroy it before pool_release, and do not
   query it after the function has been modified.  */
struct function_context create_function_context (void);
void destroy_function_context (struct function_context *context);

/* Return the snapshot of the control-flow graph.  */
struct graph *get_graph (const struct function_context *context);

/* Return true if the function makes any call.  */
bool has_calls (const struct function_context *context);

#endif
