/* Calls of the allocators, and the options that concern the stack frame.  */

#ifndef SROAGSA_IR_QUERY_ALLOCATION_H
#define SROAGSA_IR_QUERY_ALLOCATION_H

#include "ir/query/handles.h"

C_DECLS_BEGIN

enum ir_allocator_role : uint8_t
{
  IR_ROLE_NONE,
  /* The malloc, calloc, realloc, strdup and strndup built-ins, and a
     replaceable operator new that a new-expression or __builtin_operator_new
     calls.  */
  IR_ROLE_ALLOCATE,
  IR_ROLE_RELEASE /* Their counterparts.  */
};

enum ir_allocator_role ir_get_allocator_role (ir_stmt call);

/* Whether GCC deletes CALL if the block that it returns is never read.  */
bool ir_is_removable_allocation (ir_stmt call);

struct ir_allocation
{
  ir_value result;
  /* With STRING, the limit on the characters that are copied, or null.  */
  ir_value size;
  ir_value string;    /* The source of strdup or strndup; else null.  */
  ir_value old_block; /* The pointer argument of realloc; else null.  */
  ir_value count;     /* The other factor of calloc; else null.  */
  int64_t alignment;  /* In bytes; 0 if it is not a constant.  */
  bool may_return_null;
  bool is_removal_enabled; /* -fmalloc-dce or -fallocation-dce.  */
};

struct ir_allocation ir_describe_allocation (ir_stmt call);

enum ir_virtual_call_kind : uint8_t
{
  IR_NOT_VIRTUAL,
  IR_VIRTUAL_METHOD,
  IR_VIRTUAL_DESTRUCTOR /* Or a method of the same type.  */
};

enum ir_virtual_call_kind ir_get_virtual_call_kind (ir_stmt call);

bool ir_is_matching_release (ir_stmt allocation, ir_stmt release);

struct ir_frame_options
{
  bool has_sanitizer;
  bool conserves_stack; /* -fconserve-stack, or a warning on the frame size. */
  /* Address 0 may be valid, or an access to it may throw.  */
  bool may_access_null;
  /* The target has a stack protector, and the user has not turned it off.  */
  bool can_protect_stack;
  int64_t min_protected_size; /* Of an array, in bytes.  */
};

struct ir_frame_options ir_get_frame_options (void);

/* Whether STMT is a call, of a built-in function too.  */
bool ir_is_call (ir_stmt stmt);

/* Whether ir_create_buffer has made LOCAL.  */
bool ir_is_buffer (ir_decl local);

/* Call VISIT for each local whose address is taken.  */
void ir_visit_addressable_locals (void (*visit) (void *data, ir_decl local),
                                  void *data);

/* Likewise for those that no callee can access: ir_mark_private_local has
   marked them, or only the plugin takes their address, and first did after
   inlining.  */
void ir_visit_private_locals (void (*visit) (void *data, ir_decl local),
                              void *data);

/* Whether STMT calls a function that is neither internal nor built in.  */
bool ir_calls_user_code (ir_stmt stmt);

/* Whether CALL is marked as a tail call, as by musttail or a coroutine.  */
bool ir_is_marked_tail_call (ir_stmt call);

/* Visit each release whose first argument GCC's warnings trace to a local
   from ir_create_buffer.  */
void ir_visit_buffer_releases (void (*visit) (void *data, ir_stmt call),
                               void *data);

/* Visit each memory access that has no suppression of bounds warnings,
   although another statement at its source location has.  */
void ir_visit_unsuppressed_accesses (void (*visit) (void *data, ir_stmt stmt),
                                     void *data);

C_DECLS_END

#endif
