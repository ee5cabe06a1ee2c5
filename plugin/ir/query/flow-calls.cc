/* Implements flow-calls.h, and the queries about calls in ir/query/flow.h.  */

#include "ir/query/flow-calls.h"

#include "cgraph.h"

#include "ir/query/allocation.h"
#include "ir/query/contracts.h"
#include "ir/query/reference.h"
#include "ir/query/value.h"

/* Return IR_FLOW_CALL, and add no operand, if the built-in function that CALL
   calls has no kind of its own.  */

static ir_flow_kind
describe_builtin (term_list &operands, gcall *call)
{
  switch (DECL_FUNCTION_CODE (gimple_call_fndecl (call)))
    {
    case BUILT_IN_MEMCPY:
    case BUILT_IN_MEMCPY_CHK:
    case BUILT_IN_MEMMOVE:
    case BUILT_IN_MEMMOVE_CHK:
      add_bytes_operand (operands, gimple_call_arg (call, 0),
                         gimple_call_arg (call, 2));
      add_bytes_operand (operands, gimple_call_arg (call, 1),
                         gimple_call_arg (call, 2));
      return IR_FLOW_COPY_BYTES;
    case BUILT_IN_MEMSET:
    case BUILT_IN_MEMSET_CHK:
      add_bytes_operand (operands, gimple_call_arg (call, 0),
                         gimple_call_arg (call, 2));
      add_operand (operands, gimple_call_arg (call, 1));
      return IR_FLOW_FILL_BYTES;
    case BUILT_IN_ASSUME_ALIGNED:
    case BUILT_IN_EXPECT:
    case BUILT_IN_EXPECT_WITH_PROBABILITY:
      add_operand (operands, gimple_call_arg (call, 0));
      return IR_FLOW_MOVE;
    case BUILT_IN_CONSTANT_P:
    case BUILT_IN_DYNAMIC_OBJECT_SIZE:
    case BUILT_IN_OBJECT_SIZE:
    case BUILT_IN_PREFETCH:
      return IR_FLOW_COMPUTE;
    default:
      return IR_FLOW_CALL;
    }
}

/* If CALL is virtual, return the memory from which its callee is loaded, which
   is at a constant offset from an SSA name.  Otherwise return null.  */

static tree
find_vtable_entry (gcall *call)
{
  tree callee = gimple_call_fn (call);
  if (TREE_CODE (callee) != OBJ_TYPE_REF || !flag_devirtualize
      || TARGET_VTABLE_USES_DESCRIPTORS)
    return NULL_TREE;
  gimple *load = ir_get_definition (OBJ_TYPE_REF_EXPR (callee));
  if (!load || !gimple_assign_load_p (load))
    return NULL_TREE;
  tree entry = gimple_assign_rhs1 (load);
  return TREE_CODE (entry) == MEM_REF
                 && TREE_CODE (TREE_OPERAND (entry, 0)) == SSA_NAME
             ? entry
             : NULL_TREE;
}

static ir_flow_kind
describe_allocation (term_list &operands, gcall *call)
{
  ir_allocation allocation = ir_describe_allocation (call);
  if (allocation.string)
    add_bytes_operand (operands, allocation.string, NULL_TREE);
  if (!allocation.old_block)
    return IR_FLOW_ALLOCATE;
  add_operand (operands, allocation.old_block);
  return IR_FLOW_REALLOCATE;
}

/* Whether an argument of CALL is an SSA name or an address that is viewed as
   an aggregate, as by std::bit_cast.  No term describes that.  */

static bool
has_reinterpreted_argument (gcall *call)
{
  for (unsigned i = 0; i < gimple_call_num_args (call); i++)
    if (tree argument = gimple_call_arg (call, i);
        handled_component_p (argument) && !is_memory_operand (argument))
      return true;
  return false;
}

ir_flow_kind
describe_call (term_list &operands, gcall *call, ir_flow *flow)
{
  if (gimple_call_internal_p (call, IFN_DEFERRED_INIT))
    return IR_FLOW_COMPUTE;
  if (gimple_call_internal_p (call) || gimple_call_chain (call))
    {
      add_all_operands (operands, call, 1);
      return gimple_call_internal_p (call)
                     && gimple_call_flags (call) & ECF_CONST
                 ? IR_FLOW_COMPUTE
                 : IR_FLOW_OPAQUE;
    }
  if (has_reinterpreted_argument (call))
    {
      add_all_operands (operands, call, 0);
      return IR_FLOW_OPAQUE;
    }
  if (ir_allocator_role role = ir_get_allocator_role (call))
    {
      if (role == IR_ROLE_ALLOCATE)
        return describe_allocation (operands, call);
      add_operand (operands, gimple_call_arg (call, 0));
      return IR_FLOW_RELEASE;
    }
  if (gimple_call_builtin_p (call, BUILT_IN_NORMAL))
    if (ir_flow_kind kind = describe_builtin (operands, call);
        kind != IR_FLOW_CALL)
      return kind;
  call_contract contract = get_call_contract (call);
  flow->contract = contract.kind;
  flow->may_return_argument = contract.may_return_argument;
  flow->returns_new_block = gimple_call_flags (call) & ECF_MALLOC;

  tree result = gimple_call_lhs (call);
  flow->has_return_slot = result && TREE_ADDRESSABLE (TREE_TYPE (result));
  tree entry = find_vtable_entry (call);
  flow->is_virtual_call = entry;
  operands.safe_push (entry ? describe_address (entry)
                            : describe_term (gimple_call_fn (call)));
  for (unsigned i = 0; i < gimple_call_num_args (call); i++)
    add_operand (operands, gimple_call_arg (call, i));
  if (contract.ignores_this)
    operands[1] = {};
  return IR_FLOW_CALL;
}

bool
ir_is_pointer_argument (ir_stmt call, unsigned index)
{
  return POINTER_TYPE_P (TREE_TYPE (gimple_call_arg (call, index)));
}

bool
ir_find_virtual_method (ir_decl vtable, int64_t offset, ir_function *method)
{
  if (offset < 0 || offset % POINTER_SIZE_UNITS != 0)
    return false;
  bool can_refer;
  tree decl
      = gimple_get_virt_method_for_vtable (0, vtable, offset, &can_refer);
  if (!decl || !can_refer)
    return false;
  bool is_callable = !fndecl_built_in_p (decl)
                     && !id_equal (DECL_NAME (decl), "__cxa_pure_virtual");
  *method = is_callable ? cgraph_node::get_create (decl) : nullptr;
  return true;
}
