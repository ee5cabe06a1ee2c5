/* A depth-first search of the call graph for calls of the allocators.  */

#include "analysis/allocator-calls.h"
#include "ir/query/allocation.h"
#include "ir/query/body.h"
#include <libiberty.h>
#include <splay-tree.h>
#include <string.h>
#include <sys/param.h>

constexpr int64_t MAX_CALLEE_INSTRUCTIONS = 300;
constexpr unsigned MAX_CALL_DEPTH = 32;

static splay_tree cache; /* By function id.  */
static unsigned call_depth;

struct search
{
  ir_function function;
  inlining_rule *can_inline;
  struct allocator_calls calls;
  bool initializes_static;
};

static void
visit_call (void *data, ir_stmt call, ir_function callee)
{
  struct search *search = data;
  enum ir_virtual_call_kind kind = ir_get_virtual_call_kind (call);
  bool may_delete = kind == IR_VIRTUAL_DESTRUCTOR;
  struct allocator_calls found
      = { .has_indirect_call = !callee && kind == IR_NOT_VIRTUAL,
          .has_release = may_delete,
          .has_inlinable_call = may_delete };
  enum ir_allocator_role role = ir_get_allocator_role (call);
  ir_function target = callee ? ir_resolve_alias (callee) : nullptr;
  if (role)
    {
      found.allocation_frequency = role == IR_ROLE_ALLOCATE;
      found.has_release = role == IR_ROLE_RELEASE;
    }
  else if (callee
           && strcmp (ir_describe_body (callee).name, "__cxa_guard_acquire")
                  == 0)
    search->initializes_static = true;
  else if (target
           && ir_describe_body (target).instructions <= MAX_CALLEE_INSTRUCTIONS
           && search->can_inline (search->function, target))
    {
      found = get_allocator_calls (target, search->can_inline);
      found.has_inlinable_call = true;
    }
  struct allocator_calls *calls = &search->calls;
  if (found.allocation_frequency > 0 || found.has_release
      || found.has_indirect_call)
    {
      double frequency = ir_get_stmt_frequency (search->function, call);
      calls->allocation_frequency = MAX (
          calls->allocation_frequency, found.allocation_frequency * frequency);
      calls->has_release |= found.has_release && frequency > 0;
      calls->has_indirect_call |= found.has_indirect_call && frequency > 0;
    }
  calls->has_inlinable_call |= found.has_inlinable_call;
}

struct allocator_calls
get_allocator_calls (ir_function function, inlining_rule *can_inline)
{
  if (!cache)
    cache = splay_tree_new (splay_tree_compare_ints, nullptr,
                            splay_tree_delete_pointers);
  int id = ir_describe_body (function).id;
  splay_tree_node node = splay_tree_lookup (cache, id);
  if (node)
    return *(struct allocator_calls *)node->value;
  struct search search = { .function = function, .can_inline = can_inline };
  if (call_depth == MAX_CALL_DEPTH)
    return search.calls;
  /* A recursive call finds this empty entry.  */
  struct allocator_calls *entry = XCNEW (struct allocator_calls);
  splay_tree_insert (cache, id, (splay_tree_value)entry);
  call_depth++;
  ir_visit_calls (function, visit_call, &search);
  call_depth--;
  /* GCC's estimate does not know that the initializer runs once.  */
  if (search.initializes_static)
    search.calls.allocation_frequency = 0;
  return *entry = search.calls;
}

void
reset_allocator_calls (void)
{
  if (cache)
    splay_tree_delete (cache);
  cache = nullptr;
}
