/* Emitting the accesses that pointer-merge.c has planned.  */

#include "sroa/enable/access-plan.h"
#include "emit/access.h"
#include "emit/defined.h"
#include "ir/edit/cfg.h"
#include "ir/edit/emit.h"
#include "ir/edit/memory.h"
#include "ir/edit/statement.h"
#include "ir/query/cfg.h"
#include "sroa/slice/pointers.h"
#include "sroa/slice/tables.h"

/* A tag is the variable's number times this, plus a byte offset.  */
constexpr int TAG_SPACING = 1024;

struct tag
{
  ir_value pointer, value;
};

struct resolver
{
  struct scan *scan;
  LIST (struct tag) tags;
};

/* The result of a read: REPLACEMENT for a scalar, otherwise MEMORY.  */

struct load_temporary
{
  ir_decl replacement;
  const struct access_proof *memory;
};

static ir_value
get_target_tag (const struct target *target)
{
  return ir_build_integer (ir_get_unsigned_type (32),
                           target->variable->number * TAG_SPACING
                               + target->offset.min / 8);
}

/* Return an integer that identifies the current target of POINTER and is
   available wherever POINTER is.  RESOLVER caches the result.  */

static ir_value
emit_tag (ir_editor editor, struct resolver *resolver, ir_value pointer)
{
  ir_datatype type = ir_get_unsigned_type (32);
  struct targets targets;
  find_targets_of_pointer (resolver->scan, pointer, &targets);
  if (targets.count <= 1)
    return targets.count ? get_target_tag (&targets.at[0])
                         : ir_build_zero (type);
  for (size_t i = 0; i < resolver->tags.count; i++)
    if (resolver->tags.at[i].pointer == pointer)
      return resolver->tags.at[i].value;

  const struct use *def
      = get_use (resolver->scan, ir_get_definition (pointer));
  if (ir_is_phi (def->stmt))
    {
      ir_value phi = ir_add_phi (editor, ir_get_block (def->stmt), type);
      APPEND (resolver->tags, (struct tag){ pointer, phi });
      for (int i = 0; i < ir_get_input_count (def->stmt); i++)
        ir_set_phi_input (
            editor, phi, i,
            emit_tag (editor, resolver, ir_get_input (def->stmt, i)));
      return phi;
    }

  bool is_offset = def->info.kind == IR_ADDRESS;
  ir_value first = emit_tag (editor, resolver,
                             is_offset ? def->info.from.pointer
                                       : ir_get_input (def->stmt, 0));
  ir_value second
      = is_offset ? ir_build_integer (type, def->info.from.offset.min / 8)
                  : emit_tag (editor, resolver, ir_get_input (def->stmt, 1));
  ir_insert_before (editor, def->stmt);
  ir_value value
      = is_offset
            ? ir_emit_binary (editor, IR_ADD, first, second)
            : ir_emit_select (editor, ir_emit_condition_of (editor, def->stmt),
                              first, second);
  APPEND (resolver->tags, (struct tag){ pointer, value });
  return value;
}

/* Return the proof for ACCESS redirected to TARGET.  */

static const struct access_proof *
prove_target_access (ir_editor editor, const struct access *access,
                     const struct target *target)
{
  return rebase_access (editor, prove_variable_access (target->variable),
                        access->ref, ir_get_address (target->variable->decl),
                        target->offset.min + access->shift);
}

/* Return the type in which to load the scalar REF.  In a target that is not
   selected, the byte of a bool may hold another member.  */

static ir_datatype
get_register_type (const struct ir_ref *ref)
{
  return ref->is_bit_field ? ref->type : get_load_type (ref->type);
}

static struct load_temporary
create_load_temporary (ir_editor editor, const struct access *access)
{
  const struct ir_ref *ref = access->ref;
  if (access->use->info.kind == IR_LOAD)
    return (struct load_temporary){ .replacement = ir_create_replacement (
                                        editor, get_register_type (ref),
                                        nullptr, 0, 0, false) };
  return (struct load_temporary){ .memory = create_temporary (
                                      editor, ref->type, ref->size) };
}

static void
load_into_temporary (ir_editor editor, const struct load_temporary *temporary,
                     const struct access_proof *from)
{
  const struct ir_ref *ref = get_proven_ref (from, MAY_LOAD);
  if (temporary->replacement)
    ir_emit_set (editor, temporary->replacement,
                 emit_load (editor, from, 0, get_register_type (ref)));
  else
    emit_copy (editor, temporary->memory, 0, from, 0, ref->size, false);
}

/* Emit ACCESS to TARGET: a read into TEMPORARY or, if that is null, the write
   of the statement.  */

static void
emit_access (ir_editor editor, const struct access *access,
             const struct target *target,
             const struct load_temporary *temporary)
{
  const struct ir_stmt_info *info = &access->use->info;
  const struct access_proof *ref
      = prove_target_access (editor, access, target);
  if (temporary)
    load_into_temporary (editor, temporary, ref);
  else if (info->kind == IR_STORE)
    emit_store (editor, ref, 0, info->value);
  else if (info->kind == IR_FILL)
    emit_fill (editor, ref, 0, access->ref->size, info->value);
  else
    emit_copy (editor, ref, 0, prove_existing_access (info, &info->from), 0,
               access->ref->size, info->may_overlap);
}

/* Emit the scalar ACCESS to all TARGETS without branches.  FLAGS has the
   condition of each target; a load sets TEMPORARY.  */

static void
emit_selects (ir_editor editor, const struct access *access,
              const struct targets *targets, const ir_value *flags,
              const struct load_temporary *temporary)
{
  ir_value result = nullptr;
  for (int i = targets->count; i-- > 0;)
    {
      const struct access_proof *ref
          = prove_target_access (editor, access, &targets->at[i]);
      ir_value old
          = emit_load (editor, ref, 0, get_register_type (access->ref));
      if (temporary)
        result = result ? ir_emit_select (editor, flags[i], old, result) : old;
      else if (targets->count > 2 || i == 0)
        emit_store (
            editor, ref, 0,
            ir_emit_select (editor, flags[i], access->use->info.value, old));
      else
        emit_store (
            editor, ref, 0,
            ir_emit_select (editor, flags[0], old, access->use->info.value));
    }
  if (temporary)
    ir_emit_set (editor, temporary->replacement, result);
}

/* Emit ACCESS to the one of TARGETS that TAG identifies, by selects if its
   type allows and otherwise by branches.  A read sets TEMPORARY.  */

static void
emit_tag_dispatch (ir_editor editor, const struct access *access, ir_value tag,
                   const struct targets *targets,
                   const struct load_temporary *temporary)
{
  const struct ir_stmt_info *info = &access->use->info;
  bool uses_selects
      = targets->count > 1 && !may_alter_other_members (access)
        && (info->kind == IR_LOAD
                ? ir_describe_type (access->ref->type).kind <= IR_FLOAT
                : info->kind == IR_STORE
                      && is_selectable_type (access->ref->type,
                                             access->ref->size));
  int last = targets->count - 1;
  ir_value flags[MAX_TARGETS];
  for (int i = 0; i <= last; i++)
    flags[i] = ir_emit_binary (editor, IR_EQUAL, tag,
                               get_target_tag (&targets->at[i]));
  if (uses_selects)
    {
      emit_selects (editor, access, targets, flags, temporary);
      return;
    }
  for (int i = 0; i <= last; i++)
    {
      ir_edge if_true, if_false;
      if (i < last)
        {
          ir_emit_branch (editor, flags[i], &if_true, &if_false);
          ir_insert_on_edge (editor, if_true);
        }
      emit_access (editor, access, &targets->at[i], temporary);
      if (i < last)
        ir_insert_on_edge (editor, if_false);
    }
}

static void
set_insertion_point (ir_editor editor, const struct access *access,
                     ir_block join, int edge)
{
  if (join)
    ir_insert_on_edge (editor, ir_get_pred (join, edge));
  else
    ir_insert_before (editor, access->use->stmt);
}

/* Emit the read of ACCESS_PLAN and return its temporary, which is set on
   predecessor EDGE of JOIN or, if JOIN is null, before the statement.  */

static struct load_temporary
emit_read (ir_editor editor, struct resolver *resolver,
           const struct access_plan *access_plan, ir_block join, int edge)
{
  const struct access *access = &access_plan->access;
  const struct load_temporary temporary
      = create_load_temporary (editor, access);
  if (access_plan->merge_stmt && ir_is_phi (access_plan->merge_stmt))
    for (int i = 0; i < access_plan->input_count; i++)
      {
        const struct load_temporary input
            = emit_read (editor, resolver, &access_plan->inputs[i],
                         ir_get_block (access_plan->merge_stmt), i);
        set_insertion_point (editor, access,
                             ir_get_block (access_plan->merge_stmt), i);
        if (input.replacement)
          ir_emit_set (editor, temporary.replacement,
                       ir_emit_get (editor, input.replacement));
        else
          load_into_temporary (editor, &temporary, input.memory);
      }
  else if (access_plan->merge_stmt)
    {
      ir_decl if_true
          = emit_read (editor, resolver, &access_plan->inputs[0], join, edge)
                .replacement;
      ir_decl if_false
          = emit_read (editor, resolver, &access_plan->inputs[1], join, edge)
                .replacement;
      set_insertion_point (editor, access, join, edge);
      ir_value condition
          = ir_emit_condition_of (editor, access_plan->merge_stmt);
      ir_value first
          = define_temporaries (editor, ir_emit_get (editor, if_true));
      ir_value second
          = define_temporaries (editor, ir_emit_get (editor, if_false));
      ir_emit_set (editor, temporary.replacement,
                   ir_emit_select (editor, condition, first, second));
    }
  else if (access_plan->targets.has_unknown_target)
    {
      set_insertion_point (editor, access, join, edge);
      const struct access_proof *ref = rebase_access (
          editor, access->proof, access->ref, access->pointer, access->shift);
      load_into_temporary (editor, &temporary, ref);
    }
  else if (access_plan->targets.count > 0)
    {
      ir_value tag = emit_tag (editor, resolver, access->pointer);
      set_insertion_point (editor, access, join, edge);
      emit_tag_dispatch (editor, access, tag, &access_plan->targets,
                         &temporary);
    }
  return temporary;
}

static void
emit_access_plan (ir_editor editor, struct resolver *resolver,
                  const struct access_plan *access_plan)
{
  const struct access *access = &access_plan->access;
  const struct use *use = access->use;
  if (!is_read_access (access))
    {
      ir_value tag = emit_tag (editor, resolver, access->pointer);
      ir_insert_before (editor, use->stmt);
      emit_tag_dispatch (editor, access, tag, &access_plan->targets, nullptr);
      ir_remove_stmt (editor, use->stmt);
      return;
    }
  const struct load_temporary temporary
      = emit_read (editor, resolver, access_plan, nullptr, 0);
  ir_insert_before (editor, use->stmt);
  if (temporary.replacement)
    {
      ir_replace_by_value (
          editor, use->stmt,
          ir_emit_convert (editor, access->ref->type,
                           ir_emit_get (editor, temporary.replacement)));
      return;
    }
  emit_copy (editor, prove_existing_access (&use->info, &use->info.to), 0,
             temporary.memory, 0, access->ref->size, false);
  ir_remove_stmt (editor, use->stmt);
}

void
emit_access_plans (ir_editor editor, struct scan *scan,
                   const access_plan_list *access_plans)
{
  struct resolver resolver = { .scan = scan };
  FOR_EACH (const struct access_plan, access_plan, *access_plans)
    emit_access_plan (editor, &resolver, access_plan);
}
