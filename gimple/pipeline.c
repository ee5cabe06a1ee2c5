/* Where each pass runs in GCC's pipeline.  */

#include "pipeline.h"
#include "cost/growth.h"
#include "driver/options.h"
#include "emit/link-safety.h"
#include "emit/unwinding.h"
#include "fixup/conditional-stores.h"
#include "fixup/float-pairs.h"
#include "fixup/integer-pairs.h"
#include "fixup/parallel-loops.h"
#include "fixup/scopes.h"
#include "fixup/selects.h"
#include "fixup/stalled-loads.h"
#include "fixup/tail-arguments.h"
#include "fixup/tail-positions.h"
#include "fixup/warnings.h"
#include "gsa-export/report.h"
#include "heap-to-stack/heap-to-stack.h"
#include "if-convert/adaptive/vector-cost.h"
#include "if-convert/convert.h"
#include "if-convert/hints.h"
#include "if-convert/latches.h"
#include "if-convert/lookup/lookup.h"
#include "if-convert/partition/block-partition.h"
#include "ir/edit/allocation.h"
#include "ir/edit/unwinding.h"
#include "ir/query/calls.h"
#include "ir/query/cfg.h"
#include "ir/query/variable.h"
#include "legality/recursion.h"
#include "loop-promotion/promote.h"
#include "loop-promotion/writers.h"
#include "sroa/enable/callbacks.h"
#include "sroa/enable/inline.h"
#include "sroa/sroa.h"

static bool
is_always_enabled (void)
{
  return true;
}

static bool
is_unoptimized (void)
{
  return ir_get_optimization ().level == 0;
}

static bool
is_sroa_requested (void)
{
  return options.sroa;
}

static bool
is_sroa_enabled (void)
{
  return options.sroa && ir_get_optimization ().runs_full_pipeline;
}

static bool
is_loop_promotion_enabled (void)
{
  struct ir_optimization optimization = ir_get_optimization ();
  return is_sroa_enabled () && optimization.level >= 2
         && !optimization.for_size;
}

static bool
is_if_conversion_enabled (void)
{
  return get_lowering_mode () != GSA_LOWER_NONE;
}

static bool
is_unoptimized_if_conversion_enabled (void)
{
  return !ir_get_optimization ().runs_full_pipeline
         && get_lowering_mode () == GSA_LOWER_ALL;
}

static bool
is_lookup_enabled (void)
{
  return is_if_conversion_enabled () && options.gsa_replace_phis
         && ir_get_optimization ().converts_switches;
}

static bool
may_have_selects (void)
{
  return is_if_conversion_enabled () || is_sroa_enabled ();
}

static bool
may_lose_tail_calls (void)
{
  return may_have_selects () && ir_get_optimization ().optimizes_sibling_calls;
}

static bool
is_scope_guard_enabled (void)
{
  return !is_unoptimized ()
         && ir_has_mark (ir_get_current_node (), IR_MARK_TRANSFORMED);
}

static bool
is_cleanup_guard_enabled (void)
{
  return is_scope_guard_enabled ()
         || (is_sroa_enabled () && options.limit != 0);
}

static bool
is_gsa_at_ssa (void)
{
  return options.gsa_at == GSA_AT_SSA;
}

static bool
is_gsa_at_sroa (void)
{
  return options.gsa_at == GSA_AT_SROA;
}

static bool
is_gsa_at_optimized (void)
{
  return options.gsa_at == GSA_AT_OPTIMIZED;
}

static void
guard_recursive_scopes (void)
{
  if (ir_get_optimization ().optimizes_sibling_calls && ir_makes_call (true))
    guard_tail_calls ();
}

static void
prepare_tail_calls (void)
{
  guard_tail_calls ();
  if (ir_get_optimization ().optimizes_sibling_calls)
    end_private_locals ();
}

static void
mark_early_function (void)
{
  mark_function ();
  if (is_loop_promotion_enabled ())
    mark_writer ();
}

static void
run_heap_to_stack (void)
{
  move_allocations (run_main_sroa);
}

static void
run_loop_promotion (void)
{
  /* Otherwise if-conversion counts the function.  */
  if (!is_if_conversion_enabled ())
    add_copy_allowance ();
  promote_loop_members ();
}

static void
prepare_loops (void)
{
  add_block_partitions (is_sroa_enabled () ? run_main_sroa : nullptr);
  merge_split_loops ();
}

const struct pass_descriptor pipeline[] = {
  { "gsa", PASS_AFTER, "ubsan", .is_enabled = is_always_enabled,
    .execute = export_gates, .is_registered = is_gsa_at_ssa,
    .ignores_exemption = true },
  /* At -O0 there is no scalar replacement to wait for.  The word before the
     space is not part of the dump's name.  */
  { "unoptimized gsa", PASS_AFTER, "ubsan", .is_enabled = is_unoptimized,
    .execute = export_gates, .is_registered = is_gsa_at_sroa,
    .ignores_exemption = true },
  { "gsalower", PASS_AFTER, "ubsan",
    .is_enabled = is_unoptimized_if_conversion_enabled,
    .execute = convert_branches },
  { "sroa", PASS_BEFORE, "esra", .is_enabled = is_sroa_enabled,
    .execute = run_early_sroa },
  { "gsa", PASS_AFTER, "esra", .is_enabled = is_always_enabled,
    .execute = export_gates, .is_registered = is_gsa_at_sroa,
    .ignores_exemption = true },
  { "sroascopes", PASS_BEFORE, "tailr", .is_enabled = is_scope_guard_enabled,
    .execute = guard_recursive_scopes, .ignores_exemption = true },
  { "sroamarks", PASS_BEFORE, "tailr", .is_enabled = is_sroa_enabled,
    .execute = mark_early_function },
  { "writerinline", PASS_AFTER, "opt_local_passes",
    .is_enabled = is_loop_promotion_enabled, .execute = inline_writers,
    .is_simple_ipa = true },
  { "heapinline", PASS_AFTER, "opt_local_passes",
    .is_enabled = is_sroa_enabled, .execute = expose_allocations,
    .is_simple_ipa = true },
  { "sroacallbacks", PASS_BEFORE, "cp", .is_enabled = is_sroa_requested,
    .execute = begin_callback_specialization, .is_ipa = true },
  { "aftercloning", PASS_AFTER, "cp", .is_enabled = is_sroa_requested,
    .execute = end_callback_specialization, .is_ipa = true },
  { "sroainline", PASS_AFTER, "inline", .is_enabled = is_sroa_requested,
    .execute = inline_hot_calls, .is_ipa = true },
  /* The last point at which every function has its call graph edges.  */
  { "recursion", PASS_BEFORE, "simdclone", .is_enabled = is_always_enabled,
    .execute = find_recursive_functions, .is_simple_ipa = true },
  { "heapcallers", PASS_AFTER, "adjust_alignment",
    .is_enabled = is_cleanup_guard_enabled,
    .execute = inherit_omitted_allocations, .ignores_exemption = true },
  /* After inlining, and before GCC deletes the hints.  */
  { "gsahints", PASS_AFTER, "adjust_alignment",
    .is_enabled = is_if_conversion_enabled,
    .execute = record_unpredictable_branches },
  { "privatelocals", PASS_BEFORE, "retslot", .is_enabled = may_lose_tail_calls,
    .execute = mark_private_locals },
  /* Before jump threading tangles consecutive swaps.  */
  { "gsalower", PASS_AFTER, "retslot", .is_enabled = is_if_conversion_enabled,
    .execute = convert_swaps },

  { "sroastores", PASS_AFTER, "cselim", .is_enabled = is_cleanup_guard_enabled,
    .execute = retype_conditional_stores, .ignores_exemption = true },
  /* Before loop headers are copied, which separates the latches of a loop for
     good, and gives a scan two tests.  */
  { "gsalower", PASS_AFTER, "ifcombine",
    .is_enabled = is_if_conversion_enabled, .execute = prepare_loops },
  { "gsalookup", PASS_AFTER, "ifcombine", .is_enabled = is_lookup_enabled,
    .execute = convert_exits_to_lookups },
  /* The last pass with a name of its own before the second tailr.  */
  { "sroascopes", PASS_AFTER, "ifcombine",
    .is_enabled = is_scope_guard_enabled, .execute = guard_recursive_scopes,
    .ignores_exemption = true },
  { "sroa", PASS_BEFORE, "sra", .is_enabled = is_sroa_enabled,
    .execute = run_main_sroa },
  { "heap", PASS_BEFORE, "sra", .is_enabled = is_sroa_enabled,
    .execute = run_heap_to_stack },
  /* After loop headers are copied, and before if-conversion, invariant motion
     and the vectorizer, which all gain from it.  */
  { "sroaloops", PASS_AFTER, "sra", .is_enabled = is_loop_promotion_enabled,
    .execute = run_loop_promotion },
  /* After scalar replacement has made its PHIs; before jump threading and
     code sinking change regions, and before the vectorizer.  */
  { "gsalower", PASS_AFTER, "sra", .is_enabled = is_if_conversion_enabled,
    .execute = convert_branches },
  { "sroaparallel", PASS_BEFORE, "ldist", .is_enabled = is_scope_guard_enabled,
    .execute = check_parallel_loops, .ignores_exemption = true },
  { "vectorcost", PASS_BEFORE, "ldist", .is_enabled = has_relaxed_vector_cost,
    .execute = begin_relaxed_vectorization, .ignores_exemption = true },
  { "vectorcost", PASS_BEFORE, "cunroll",
    .is_enabled = has_relaxed_vector_cost,
    .execute = end_relaxed_vectorization, .ignores_exemption = true },
  { "sroa", PASS_BEFORE, "cunroll", .is_enabled = is_sroa_enabled,
    .execute = run_vectorized_sroa },
  { "sroa", PASS_BEFORE, "veclower2", .is_enabled = is_sroa_enabled,
    .execute = run_post_loop_sroa },
  { "heapwarnings", PASS_BEFORE, "veclower2",
    .is_enabled = is_scope_guard_enabled,
    .execute = restore_warning_suppression, .ignores_exemption = true },
  { "beforemerging", PASS_BEFORE, "store-merging",
    .is_enabled = is_cleanup_guard_enabled, .execute = add_unwinding_reads,
    .ignores_exemption = true },
  { "aftermerging", PASS_AFTER, "store-merging",
    .is_enabled = is_cleanup_guard_enabled, .execute = remove_unwinding_reads,
    .ignores_exemption = true },
  { "sroascopes", PASS_BEFORE, "tailc", .is_enabled = is_scope_guard_enabled,
    .execute = prepare_tail_calls, .ignores_exemption = true },
  { "aftertailcalls", PASS_AFTER, "tailc",
    .is_enabled = is_scope_guard_enabled,
    .execute = ir_remove_temporary_clobbers, .ignores_exemption = true },
  /* After the vectorizer, the lowering of switches and the last warnings about
     uninitialized variables, which all need the comparisons.  */
  { "gsalookup", PASS_BEFORE, "uncprop", .is_enabled = is_lookup_enabled,
    .execute = convert_to_lookups },
  /* Without optimization this one still writes its dump.  */
  { "sroa", PASS_BEFORE, "optimized", .is_enabled = is_sroa_requested,
    .execute = run_last_sroa },

  { "gsa", PASS_AFTER, "optimized", .is_enabled = is_always_enabled,
    .execute = export_gates, .is_registered = is_gsa_at_optimized,
    .ignores_exemption = true },
  { "tailarguments", PASS_AFTER, "optimized",
    .is_enabled = is_cleanup_guard_enabled,
    .execute = copy_indexed_tail_arguments, .ignores_exemption = true },
  { "sroaloads", PASS_AFTER, "optimized", .is_enabled = is_sroa_enabled,
    .execute = split_stalled_loads },
  { "sroascopes", PASS_AFTER, "optimized",
    .is_enabled = is_scope_guard_enabled, .execute = extend_stack_lifetimes,
    .ignores_exemption = true },
  { "sroapairs", PASS_AFTER, "optimized", .is_enabled = is_scope_guard_enabled,
    .execute = scalarize_integer_pairs },
  /* After the last pass that deletes dead code.  */
  { "gsaselect", PASS_AFTER, "optimized", .is_enabled = may_have_selects,
    .execute = canonicalize_selects },

  { "sroawiden", PASS_AFTER, "optimized", .is_enabled = is_sroa_enabled,
    .execute = widen_float_pairs },
  /* For the dead store elimination on RTL.  */
  { "constcalls", PASS_AFTER, "optimized",
    .is_enabled = is_cleanup_guard_enabled,
    .execute = ir_add_const_call_barriers, .ignores_exemption = true },
  { "beforedse", PASS_BEFORE, "dse", .is_at_each_instance = true,
    .is_enabled = is_cleanup_guard_enabled, .execute = add_unwinding_reads,
    .ignores_exemption = true },
  { "afterdse", PASS_AFTER, "dse", .is_at_each_instance = true,
    .is_enabled = is_cleanup_guard_enabled, .execute = remove_unwinding_reads,
    .ignores_exemption = true },
  { "beforedce", PASS_BEFORE, "dce", .is_at_each_instance = true,
    .is_enabled = is_cleanup_guard_enabled,
    .execute = begin_dead_code_elimination, .ignores_exemption = true },
  { "afterdce", PASS_AFTER, "dce", .is_at_each_instance = true,
    .is_enabled = is_cleanup_guard_enabled,
    .execute = end_dead_code_elimination, .ignores_exemption = true },
  { "beforecddce", PASS_BEFORE, "cddce", .is_at_each_instance = true,
    .is_enabled = is_cleanup_guard_enabled,
    .execute = begin_dead_code_elimination, .ignores_exemption = true },
  { "aftercddce", PASS_AFTER, "cddce", .is_at_each_instance = true,
    .is_enabled = is_cleanup_guard_enabled,
    .execute = end_dead_code_elimination, .ignores_exemption = true },
  { "beforesink", PASS_BEFORE, "sink", .is_at_each_instance = true,
    .is_enabled = is_cleanup_guard_enabled, .execute = add_unwinding_reads,
    .ignores_exemption = true },
  { "aftersink", PASS_AFTER, "sink", .is_at_each_instance = true,
    .is_enabled = is_cleanup_guard_enabled, .execute = remove_unwinding_reads,
    .ignores_exemption = true },
  {}
};
