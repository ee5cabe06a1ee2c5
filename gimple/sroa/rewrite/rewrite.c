/* Rewriting the accesses to candidates to use their replacements.

     s.a = x;                  s$a = x;
     y = s.a;                  y = s$a;
     s = f (s);                s.a = s$a;  s = f (s);  s$a = s.a;
     s = {CLOBBER};            s$a = {CLOBBER};

   GCC's renamer then puts the replacements into SSA form.  */

#include "sroa/rewrite/rewrite.h"
#include "emit/defined.h"
#include "ir/edit/emit.h"
#include "ir/edit/memory.h"
#include "ir/edit/statement.h"
#include "sroa/partition/lookup.h"
#include "sroa/rewrite/copies.h"
#include "sroa/rewrite/location.h"
#include "sroa/rewrite/pack.h"
#include "sroa/slice/scan.h"

/* Make undefined the replacements of VARIABLE within the bits BEGIN to
   END.  */

static void
undefine_replacements (ir_editor editor, const struct scan *scan,
                       const struct variable *variable, int64_t begin,
                       int64_t end)
{
  FOR_EACH_REPLACEMENT (replacement, variable, begin, end)
  {
    if (replacement->begin < begin || replacement->end > end)
      continue;
    /* A zero cannot be inserted later on an abnormal edge.  */
    if (scan->properties.has_abnormal_edges)
      ir_emit_set (editor, replacement->decl,
                   ir_build_zero (replacement->type));
    else
      ir_emit_undefine (editor, replacement->decl);
  }
}

/* If VARIABLE keeps a stack slot that becomes stale, keep debuggers from
   reading it.  They do so unless GCC tracks one of the replacements.  */

static void
invalidate_debug_location (ir_editor editor, const struct variable *variable)
{
  if (variable->is_packed
      || (!variable->memory_uses && !has_storage (variable, STORAGE_MEMORY)))
    return;
  bool is_stale = false, is_tracked = false;
  FOR_EACH_PARTITION (partition, variable, 0, variable->info.bits)
    is_stale
        |= partition->storage == STORAGE_REGISTERS && partition->is_written;
  FOR_EACH_REPLACEMENT (replacement, variable, 0, variable->info.bits)
  is_tracked |= replacement->end <= IR_TRACKED_BITS;
  if (is_stale)
    ir_mark_address_stale (editor, variable->decl);
  if (is_stale && !is_tracked)
    ir_hide_from_debugger (editor, variable->decl);
}

/* Return true if GCC would leave VARIABLE in memory.  GCC warns about a
   register that may be uninitialized, but about memory only if it certainly
   is, so the replacements would cause new false warnings.  */

static bool
would_stay_in_memory (const struct scan *scan, const struct variable *variable)
{
  bool is_copied = false;
  FOR_EACH (const struct slice, slice, variable->slices)
    is_copied
        |= slice->use->info.kind == IR_COPY || slice->use->info.has_no_warning;
  return variable->is_promoted_escaped || scan->position > SROA_MAIN
         || (is_copied
             && ir_get_type_contents (variable->info.type).has_union);
}

/* Declare the replacements of VARIABLE.  */

static void
create_replacements (ir_editor editor, const struct scan *scan,
                     struct variable *variable)
{
  variable->info.has_no_warning |= !variable->info.is_user_variable
                                   || would_stay_in_memory (scan, variable);
  FOR_EACH_REPLACEMENT (replacement, variable, 0, variable->info.bits)
  {
    replacement->decl = ir_create_replacement (
        editor, replacement->type, variable->decl, replacement->begin,
        replacement->end, !options.sroa_promote);
    if (variable->info.has_no_warning)
      ir_allow_undefined (editor, replacement->decl);
  }
  ir_mark_stale (editor, variable->decl);
  invalidate_debug_location (editor, variable);
  ir_insert_at_entry (editor);
  if (scan->properties.has_abnormal_edges && !variable->info.is_parameter)
    undefine_replacements (editor, scan, variable, 0, variable->info.bits);
}

static void
reload_slice (ir_editor editor, const struct slice *slice, const void *)
{
  FOR_EACH_PARTITION (partition, slice->variable, slice->begin, slice->end)
    if (partition->storage & STORAGE_REGISTERS)
      emit_reload (editor, slice->variable, partition);
}

static bool
needs_write_back (const struct slice *slice, const struct partition *partition)
{
  const struct variable *variable = slice->variable;
  if (partition->storage != STORAGE_REGISTERS)
    return false;
  if (variable->is_promoted_escaped)
    return slice->write_back_mask >> (partition - variable->partitions.at) & 1;
  return partition->is_written
         && (!slice->overwrites || slice->begin > partition->begin
             || slice->end < partition->end);
}

/* Emit the write-backs before the memory slice SLICE and the reloads after
   it.  */

static void
synchronize_memory (ir_editor editor, const struct slice *slice)
{
  if (slice->use->stmt)
    {
      ir_insert_before (editor, slice->use->stmt);
      FOR_EACH_PARTITION (partition, slice->variable, slice->begin, slice->end)
        if (needs_write_back (slice, partition))
          emit_write_back (editor, slice->variable, partition);
    }
  if (slice->writes)
    emit_after_slice (editor, slice, reload_slice, nullptr);
}

/* Write the value of the store SLICE to the replacements that it overlaps.  */

static void
store_scalar (ir_editor editor, const struct slice *slice)
{
  const struct ir_stmt_info *info = &slice->use->info;
  const struct storage_location location
      = get_variable_location (slice->variable, 0);
  struct value_fragment fragment
      = { slice->begin, slice->end,
          ir_emit_convert (editor, slice->type, info->value) };
  const struct replacement *replacement
      = find_first_replacement (slice->variable, fragment.begin, fragment.end);
  if ((info->adds || info->xors) && replacement->begin <= fragment.begin
      && replacement->end >= fragment.end
      && replacement->end - replacement->begin > fragment.end - fragment.begin)
    ir_emit_set (editor, replacement->decl,
                 update_bits (editor,
                              (struct value_fragment){
                                  replacement->begin, replacement->end,
                                  ir_emit_get (editor, replacement->decl) },
                              fragment, info->adds ? IR_ADD : IR_XOR));
  else
    write_replacements (editor, &location, &fragment, 1);
}

static void
rewrite_scalar (ir_editor editor, const struct slice *slice)
{
  const struct use *use = slice->use;
  const struct storage_location location
      = get_variable_location (slice->variable, slice->begin);
  enum storage storage
      = find_partition (slice->variable, slice->begin)->storage;
  int64_t size = slice->end - slice->begin;
  if (!(storage & STORAGE_REGISTERS))
    return;
  ir_insert_before (editor, use->stmt);
  if (slice->reads)
    {
      ir_value value = read_location (editor, &location, 0, size, slice->type);
      if (use->info.is_untyped || use->info.has_no_warning)
        value = define_temporaries (editor, value);
      ir_replace_by_value (
          editor, use->stmt,
          ir_emit_convert (editor, use->info.from.type, value));
      return;
    }
  store_scalar (editor, slice);
  if (storage == STORAGE_REGISTERS)
    ir_remove_stmt (editor, use->stmt);
}

static bool
is_candidate (const struct slice *slice)
{
  return slice && slice->variable->is_candidate;
}

static void
rewrite_use (ir_editor editor, const struct scan *scan, const struct use *use)
{
  switch (use->info.kind)
    {
    case IR_LOAD:
    case IR_STORE:
      rewrite_scalar (editor, use->to ? use->to : use->from);
      break;
    case IR_COMPARE:
      rewrite_comparison (editor, scan, use);
      break;
    case IR_CLOBBER:
      {
        const struct variable *variable = use->to->variable;
        ir_insert_before (editor, use->stmt);
        undefine_replacements (editor, scan, variable, use->to->begin,
                               use->to->end);
        if (variable->is_packed
            || (!variable->memory_uses
                && !has_storage (variable, STORAGE_MEMORY)))
          ir_remove_stmt (editor, use->stmt);
        break;
      }
    default:
      rewrite_copy (editor, use);
    }
}

void
rewrite_variables (ir_editor editor, struct scan *scan)
{
  FOR_EACH (struct variable, variable, scan->variables)
    if (variable->is_candidate)
      create_replacements (editor, scan, variable);

  /* Memory slices come first, while every statement is still an insertion
     point.  */
  FOR_EACH (struct variable, variable, scan->variables)
    FOR_EACH (struct slice, slice, variable->slices)
      {
        if (!variable->is_candidate)
          break;
        if (slice->kind != SLICE_MEMORY || (!slice->reads && !slice->writes))
          continue;
        if (variable->is_packed)
          finish_variable (scan, rewrite_packed (editor, slice));
        else
          synchronize_memory (editor, slice);
      }

  FOR_EACH (struct use, use, scan->uses)
    if (is_candidate (use->to) || is_candidate (use->from))
      rewrite_use (editor, scan, use);
}
