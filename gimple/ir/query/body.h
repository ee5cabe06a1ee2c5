/* The bodies of the unit's functions.  All are in memory between GCC's early
   optimizations and its interprocedural passes.  */

#ifndef SROAGSA_IR_QUERY_BODY_H
#define SROAGSA_IR_QUERY_BODY_H

#include "ir/query/calls.h"

C_DECLS_BEGIN

/* The functions whose bodies are in SSA form; null starts and ends.  */
ir_function ir_get_next_body (ir_function function);

/* Make FUNCTION the current function until ir_leave_function.  */
void ir_enter_function (ir_function function);
void ir_leave_function (void);

/* The definition that calls of FUNCTION reach, or null if it is interposable
   or not in this unit.  */
ir_function ir_resolve_alias (ir_function function);

/* Whether calls of FUNCTION reach a copy of it in the executable or shared
   object that this unit is linked into.  */
bool ir_is_bound_to_module (ir_function function);

/* Likewise for references to VTABLE.  */
bool ir_is_vtable_bound_to_module (ir_decl vtable);

/* Whether GCC may give an error or a warning for a direct call of FUNCTION
   that it does not give for an indirect one.  */
bool ir_may_diagnose_direct_call (ir_function function);

struct ir_body_info
{
  int id; /* Unique within the compilation.  */
  const char *name;
  bool has_body;
  bool has_musttail;
  bool has_callers;
  bool is_cold;
  int64_t instructions; /* The inliner's estimate; 0 if there is none.  */
};

struct ir_body_info ir_describe_body (ir_function function);

/* Whether a call of FUNCTION may run the definition of another unit.  */
bool ir_is_replaceable (ir_function function);

bool ir_takes_function_address (ir_function function);

/* Visit the calls in the body of FUNCTION.  CALLEE is null unless the call is
   direct.  */
void ir_visit_calls (ir_function function,
                     void (*visit) (void *data, ir_stmt call,
                                    ir_function callee),
                     void *data);

/* Executions of STMT for each call of FUNCTION, which contains it.  */
double ir_get_stmt_frequency (ir_function function, ir_stmt stmt);

/* Whether the arguments and result of CALL have the types of CALLEE's.  */
bool ir_matches_signature (ir_stmt call, ir_function callee);

C_DECLS_END

#endif
