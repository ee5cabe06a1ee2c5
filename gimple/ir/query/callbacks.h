/* Function pointers that are passed as arguments, as GCC's interprocedural
   constant propagation knows them.  This needs no function bodies.  */

#ifndef SROAGSA_IR_QUERY_CALLBACKS_H
#define SROAGSA_IR_QUERY_CALLBACKS_H

#include "ir/query/calls.h"

C_DECLS_BEGIN

/* The value of an argument, or of a member of the object that it is or points
   to.  */
struct ir_argument_info
{
  ir_function function;   /* Its address, if it has a body; or null.  */
  bool has_other_address; /* A constant one, besides FUNCTION.  */
  int parameter; /* The caller's parameter that it comes from, or -1. */
};

/* The arguments of CALL that GCC has analyzed.  */
int ir_count_arguments (ir_call call);

struct ir_argument_info ir_describe_argument (ir_call call, int index);

/* Call VISIT for each call of FUNCTION or of an alias, until it returns true.
   Return whether it did, or FUNCTION has a thunk.  */
bool ir_find_caller (ir_function function,
                     bool (*visit) (void *data, ir_function caller,
                                    ir_call call),
                     void *data);

/* The indirect calls through PARAMETER for each run of FUNCTION.  */
double ir_estimate_parameter_calls (ir_function function, int parameter);

/* Whether FUNCTION makes an indirect or virtual call through another parameter
   than PARAMETER.  */
bool ir_calls_other_parameter (ir_function function, int parameter);

/* Whether GCC could clone FUNCTION, but -fipa-cp-clone is off for it.  */
bool ir_may_enable_cloning (ir_function function);

/* Whether the current function has an explicit -fno-ipa-cp-clone.  */
bool ir_is_cloning_disabled (void);

C_DECLS_END

#endif
