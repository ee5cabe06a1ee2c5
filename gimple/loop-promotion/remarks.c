/* The remarks and dumps of loop promotion.  */

#include "loop-promotion/remarks.h"
#include "ir/query/cfg.h"
#include "ir/query/member.h"
#include "ir/query/report.h"
#include "ir/query/value.h"
#include "loop-promotion/cost.h"

static const char *
get_quoted_name (const struct ir_ref *ref)
{
  const char *name = ir_describe_member (ref).name;
  return name ? pool_format ("'%s'", name) : "a scalar";
}

static const char *
format_members (const struct member_table *table, member_set members)
{
  const char *text = nullptr;
  FOR_EACH_MEMBER (member, table, members)
  {
    const char *name = get_quoted_name (&member->accesses.at[0]->ref);
    text = text ? pool_format ("%s, %s", text, name) : name;
  }
  return text ? text : "none";
}

const char *
format_promotion_remark (const struct promotion_plan *plan, ir_stmt *stmt)
{
  size_t inner_count = 0;
  FOR_EACH (const struct overlap_test, test, plan->tests)
    inner_count += test->access != nullptr;
  *stmt = plan->table->members.at[__builtin_ctzg (plan->promoted)]
              ->accesses.at[0]
              ->stmt;
  if (plan->region->is_straight)
    return pool_format (
        "kept %s in registers during a run of stores; overlap tests: %zu",
        format_members (plan->table, plan->promoted), plan->tests.count);
  return pool_format ("kept %s in registers during the loop; overlap tests: "
                      "%zu before it, %zu in it",
                      format_members (plan->table, plan->promoted),
                      plan->tests.count - inner_count, inner_count);
}

void
dump_promotion_plan (const void *data)
{
  const struct promotion_plan *plan = data;
  const struct member_table *table = plan->table;
  FILE *dump = ir_get_detailed_dump ();
  if (!dump)
    return;
  fprintf (dump, "%s at block %u: saves %.1f of %.1f, adds %zu statements\n",
           plan->region->is_straight ? "Run" : "Loop",
           plan->region->header->index,
           estimate_net_saving (plan, plan->promoted),
           estimate_iteration_cost (plan->region), estimate_growth (plan));
  fprintf (dump, "  promoted: %s\n", format_members (table, plan->promoted));
  fprintf (dump, "  deferred: %s\n", format_members (table, plan->deferred));
  fprintf (dump, "  flagged: %s\n",
           format_members (table, plan->deferred & plan->write_backs.flagged));
  fprintf (dump, "  page test: %s\n",
           format_members (table, plan->promoted & ~plan->loads.accessible));
  FOR_EACH (const struct overlap_test, test, plan->tests)
    fprintf (dump,
             "  %s test of bytes %lld to %lld, step %lld to %lld, for %s\n",
             test->access ? "inner" : "range", (long long)test->range.min,
             (long long)test->range.max, (long long)test->step.min,
             (long long)test->step.max, format_members (table, test->members));
}

void
dump_unprofitable_plan (const struct promotion_plan *plan)
{
  if (ir_get_detailed_dump ())
    fputs ("Not profitable: ", ir_get_detailed_dump ());
  dump_promotion_plan (plan);
}

/* Return true if REF names a field through a pointer that is defined before
   HEADER's loop in GRAPH.  */

static bool
is_invariant_field (const struct graph *graph,
                    const struct graph_block *header, const struct ir_ref *ref)
{
  if (!ref->pointer || !has_constant_offset (ref)
      || !ir_describe_member (ref).name)
    return false;
  ir_stmt definition = ir_get_definition (ref->pointer);
  return !definition
         || !loop_contains (
             header, find_graph_block (graph, ir_get_block (definition)));
}

void
report_rejected_loop (const struct graph *graph,
                      const struct graph_block *header,
                      struct rejection rejection)
{
  ir_stmt load = nullptr;
  bool has_store = false;
  for (unsigned i = header->order; i < graph->block_count; i++)
    for (ir_stmt stmt = loop_contains (header, &graph->blocks[i])
                            ? ir_get_first_stmt (graph->blocks[i].ir)
                            : nullptr;
         stmt; stmt = ir_get_next_stmt (stmt))
      {
        struct ir_stmt_info info;
        ir_describe_stmt (stmt, &info);
        has_store |= info.kind == IR_STORE;
        if (!load && info.kind == IR_LOAD
            && is_invariant_field (graph, header, &info.from))
          load = stmt;
      }
  if (!load || !has_store)
    return;
  int line = rejection.blocking_stmt
                 ? ir_get_stmt_position (rejection.blocking_stmt).line
                 : 0;
  ir_remark (IR_MISSED, load, "members not promoted in the loop: %s%s",
             get_reason_text (rejection.code),
             line ? pool_format (" (line %d)", line) : "");
}
