/* Replacing allocations by stack buffers.

     p = malloc (24);                  p = &buffer;
     ...                               ...
     free (p);

   A run-time size keeps the calls as a fallback:

     p = malloc (n);                   p = n <= 512 ? &buffer : malloc (n);
     ...                               ...
     free (p);                         if (p != &buffer) free (p);

   If several blocks may be live, as when a vector grows, each of two buffers
   has a flag:

     p = operator new (n);             if (n <= 256 && !is_used_0)
                                         is_used_0 = true, p = &buffer_0;
                                       else ... the same for buffer_1 ...
     operator delete (q);              if (q == &buffer_0)
                                         is_used_0 = false;
                                       else ... the same for buffer_1 ...

   strdup and strndup copy a string that fits, with strnlen and memcpy.

   realloc leaves a block in its buffer while it fits:

     q = realloc (p, n);               if (p == &buffer && n <= 512)
                                         q = n ? &buffer : NULL;
                                       else
                                         q = realloc (p == &buffer ? NULL : p,
                                                      n);
                                         if (p == &buffer && q)
                                           memcpy (q, &buffer, 512);  */

#include "heap-to-stack/buffers.h"
#include "emit/clear.h"
#include "heap-to-stack/plan.h"
#include "heap-to-stack/resolve.h"

#include "ir/edit/allocation.h"
#include "ir/edit/emit.h"
#include "ir/edit/memory.h"
#include "ir/edit/speculate.h"
#include "ir/query/value.h"

/* Up to this size, a buffer that is only written at constant offsets starts as
   zeros.  Then none of its replacements is undefined or carried around a
   loop, and GCC removes the stores that are dead.  */
constexpr int64_t MAX_CLEARED_BYTES = 256;

struct buffer
{
  ir_decl decl;
  ir_decl is_used; /* Null if the buffer is free at each allocation.  */
};

static void
set_flag (ir_editor editor, const struct buffer *buffer, bool is_used)
{
  if (buffer->is_used)
    ir_emit_set (editor, buffer->is_used,
                 ir_build_integer (ir_get_bool_type (), is_used));
}

static void
clear_buffer (ir_editor editor, const struct buffer *buffer, ir_value length)
{
  emit_clear (editor, prove_local_access (buffer->decl, LOCAL_IS_PRIVATE),
              length);
}

static void
replace_allocation (ir_editor editor, const struct buffer_plan *plan,
                    const struct allocation_lifetime *allocation,
                    const struct buffer *buffer)
{
  ir_insert_on_edge (editor, ir_remove_call (editor, allocation->stmt,
                                             ir_get_address (buffer->decl)));
  if (allocation->call.count
      || (!plan->needs_canary && plan->size <= MAX_CLEARED_BYTES))
    clear_buffer (editor, buffer,
                  ir_build_integer (ir_get_index_type (), plan->size));
}

static ir_value
emit_zero_test (ir_editor editor, ir_value value)
{
  return ir_emit_binary (editor, IR_EQUAL, value,
                         ir_build_zero (ir_get_type (value)));
}

/* Test whether the fallback has returned the null BLOCK.  GCC would thread a
   visible test, and warn about the uses of BLOCK on that path.  */

static ir_value
emit_failure_test (ir_editor editor, ir_value block)
{
  ir_value has_failed = emit_zero_test (editor, block);
  ir_hide_result (editor, ir_get_definition (has_failed));
  return has_failed;
}

/* Return the length of the string that CALL, a strdup or strndup, copies, or
   CAPACITY if that is less.  */

static ir_value
emit_copied_length (ir_editor editor, const struct ir_allocation *call,
                    ir_value capacity)
{
  ir_value limit = call->size
                       ? ir_emit_select (editor,
                                         ir_emit_binary (editor, IR_LESS,
                                                         call->size, capacity),
                                         call->size, capacity)
                       : capacity;
  return ir_emit_string_length (editor, call->string, limit);
}

static void
guard_allocation (ir_editor editor, const struct buffer_plan *plan,
                  const struct allocation_lifetime *allocation,
                  const struct buffer *buffer)
{
  const struct ir_allocation *call = &allocation->call;
  ir_insert_before (editor, allocation->stmt);
  ir_value capacity = ir_build_integer (ir_get_size_type (), plan->size);
  ir_value size = call->string
                      ? emit_copied_length (editor, call, capacity)
                      : ir_describe_allocation (allocation->stmt).size;
  ir_value fits = ir_emit_binary (
      editor, call->string ? IR_LESS : IR_LESS_EQUAL, size, capacity);
  if (call->old_block)
    fits = ir_emit_binary (editor, IR_AND, fits,
                           emit_zero_test (editor, call->old_block));
  if (call->count)
    {
      /* The product cannot wrap if both factors fit.  */
      size = ir_emit_binary (editor, IR_MULTIPLY, size, call->count);
      ir_value others[] = { call->count, size };
      for (size_t i = 0; i < 2; i++)
        fits = ir_emit_binary (
            editor, IR_AND, fits,
            ir_emit_binary (editor, IR_LESS_EQUAL, others[i], capacity));
    }
  if (buffer->is_used)
    fits = ir_emit_binary (
        editor, IR_AND, fits,
        ir_emit_not (editor, ir_emit_get (editor, buffer->is_used)));
  ir_insert_on_edge (editor, ir_skip_call_if (editor, allocation->stmt, fits,
                                              ir_get_address (buffer->decl)));
  set_flag (editor, buffer, true);
  if (call->count)
    clear_buffer (editor, buffer, size);
  if (call->string)
    {
      ir_emit_block_copy (editor, ir_get_address (buffer->decl), call->string,
                          size);
      ir_emit_terminator (editor, ir_get_address (buffer->decl), size);
    }
}

static void
guard_reallocation (ir_editor editor, const struct buffer_plan *plan,
                    const struct release *release, const struct buffer *buffer)
{
  ir_stmt call = release->stmt;
  ir_value null = ir_build_zero (ir_get_type (release->pointer));
  ir_insert_before (editor, call);
  ir_value is_buffer = ir_emit_binary (editor, IR_EQUAL, release->pointer,
                                       ir_get_address (buffer->decl));
  ir_value capacity
      = ir_build_integer (ir_get_type (release->new_size), plan->size);
  ir_value fits
      = ir_emit_binary (editor, IR_LESS_EQUAL, release->new_size, capacity);
  /* For a size of 0, glibc frees the block and returns null.  With another C
     library that is a failure, so the buffer remains in use.  */
  ir_value resized
      = ir_emit_select (editor, emit_zero_test (editor, release->new_size),
                        null, release->pointer);
  ir_skip_call_if (editor, call,
                   ir_emit_binary (editor, IR_AND, is_buffer, fits), resized);

  struct ir_allocation fallback = ir_describe_allocation (call);
  ir_insert_before (editor, call);
  ir_set_argument (
      editor, call, 0,
      ir_emit_select (editor, is_buffer, null, fallback.old_block));
  ir_insert_after (editor, call);
  ir_value has_failed = emit_failure_test (editor, fallback.result);
  ir_value is_unmoved = ir_emit_binary (
      editor, IR_OR, ir_emit_not (editor, is_buffer), has_failed);
  ir_stmt copy = ir_emit_block_copy (editor, fallback.result,
                                     ir_get_address (buffer->decl), capacity);
  ir_skip_call_if (editor, copy, is_unmoved, nullptr);
  ir_insert_before (editor, copy);
  set_flag (editor, buffer, false);
}

static void
guard_release (ir_editor editor, const struct release *release,
               const struct buffer *buffer)
{
  ir_insert_before (editor, release->stmt);
  ir_value is_buffer = ir_emit_binary (editor, IR_EQUAL, release->pointer,
                                       ir_get_address (buffer->decl));
  ir_insert_on_edge (
      editor, ir_skip_call_if (editor, release->stmt, is_buffer, nullptr));
  set_flag (editor, buffer, false);
}

/* Whether an allocation of PLAN before ALLOCATION has the release STMT.  */

static bool
is_earlier_release (const struct buffer_plan *plan,
                    const struct allocation_lifetime *allocation, ir_stmt stmt)
{
  for (size_t i = 0; plan->allocations.at[i] != allocation; i++)
    for (size_t j = 0; j < plan->allocations.at[i]->releases.count; j++)
      if (plan->allocations.at[i]->releases.at[j].stmt == stmt)
        return true;
  return false;
}

static void
add_buffer (ir_editor editor, const struct buffer_plan *plan)
{
  struct buffer buffer
      = { .decl = ir_create_buffer (editor, plan->allocations.at[0]->stmt,
                                    plan->size, plan->alignment) };
  if (plan->has_flags)
    {
      buffer.is_used = ir_create_replacement (editor, ir_get_bool_type (),
                                              nullptr, 0, 1, false);
      ir_insert_at_entry (editor);
      set_flag (editor, &buffer, false);
    }
  FOR_EACH (const struct allocation_lifetime, allocation, plan->allocations)
    {
      if (plan->has_fallback)
        guard_allocation (editor, plan, allocation, &buffer);
      else
        replace_allocation (editor, plan, allocation, &buffer);
      for (size_t i = 0; i < allocation->releases.count; i++)
        {
          const struct release *release = &allocation->releases.at[i];
          if (!plan->has_fallback && release->is_exclusive)
            ir_remove_call (editor, release->stmt, nullptr);
          else if (is_earlier_release (plan, allocation, release->stmt))
            continue;
          else if (release->new_size)
            guard_reallocation (editor, plan, release, &buffer);
          else
            guard_release (editor, release, &buffer);
        }
      /* GCC would not fold the guard of a release, yet warn about it.  */
      FOR_EACH (struct gimple, access, allocation->accesses)
        ir_forward_returned_argument (editor, access);
      /* GCC cannot relate their offsets to the test of the size.  */
      if (plan->has_fallback)
        FOR_EACH (struct gimple, access, allocation->accesses)
          ir_suppress_bounds_warnings (editor, access);
    }
  /* No other point ends the live range, so no variable shares the slot while
     a block may be in use.  */
  FOR_EACH (struct gimple, call, plan->tail_calls.calls)
    {
      ir_insert_before (editor, call);
      ir_emit_storage_end (editor, buffer.decl);
    }
}

static void
apply_buffer_plans (ir_editor editor, const struct function_context *,
                    const struct plan_list *plans)
{
  ir_forget_points_to_sets (editor);
  /* The plans ignore the releases and escapes in unreachable blocks.  */
  const struct buffer_plan *first = plans->at[0].data;
  resolve_branches (editor, first->allocations.at[0]->object->activation);

  FOR_EACH_PLAN (const struct buffer_plan, plan, plans)
    {
      for (unsigned i = 0; i < plan->buffer_count; i++)
        add_buffer (editor, plan);
      if (plan->needs_canary)
        ir_protect_buffers (editor);
    }
}

const struct transform buffer_transform = { .id = TRANSFORM_HEAP_TO_STACK,
                                            .analyze = plan_buffers,
                                            .apply = apply_buffer_plans,
                                            .commit = COMMIT_SSA_UPDATE };
