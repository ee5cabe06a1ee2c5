/* The call graph as GCC's inliner has left it.  Unlike the rest of ir/, this
   speaks of the whole unit, and needs no function bodies: under LTO there are
   none at this point.  */

#ifndef SROAGSA_IR_QUERY_CALLS_H
#define SROAGSA_IR_QUERY_CALLS_H

#include "ir/query/handles.h"

C_DECLS_BEGIN

typedef struct cgraph_node *ir_function;
typedef struct cgraph_edge *ir_call;

/* Facts that the plugin records on a function.  Clones inherit them, and they
   are streamed under LTO.  */
enum ir_mark : uint8_t
{
  IR_MARK_TRANSFORMED, /* Also set by inlining a function that has it.  */
  IR_MARK_NO_INLINE,
  IR_MARK_NEVER_ZEROIZES, /* Neither it nor its callees zeroize memory.  */
  IR_MARK_SEES_ZEROIZED_LOCAL,
  IR_MARK_WRITER,
  IR_MARK_ASM_LABEL,
  IR_MARK_NO_CLONE,        /* -fno-ipa-cp-clone.  */
  IR_MARK_OMITS_ALLOCATION /* Also set by inlining.  */
};

struct ir_function_info
{
  ir_decl decl; /* The same for a function and its inlined copies.  */
  /* The inliner's estimates, with all that has been inlined so far.  */
  int64_t instructions, frame_bytes;
  /* -finline-functions and -finline-functions-called-once.  */
  bool has_inlining_enabled;
  bool for_size, conserves_stack;
  bool is_exempt;          /* no_sroagsa.  */
  bool scrubs_stack;       /* strub.  */
  bool disables_sanitizer; /* no_sanitize or no_sanitize_coverage.  */
  bool disables_profiling; /* no_profile_instrument_function.  */
  bool uses_live_patching; /* -flive-patching.  */
  bool uses_transactions;  /* -fgnu-tm.  */
  bool is_destructor;
  bool is_inlinable;        /* GCC can copy its body.  */
  bool calls_comdat_local;  /* It calls a symbol private to its group.  */
  bool must_remain_in_unit; /* It uses a symbol of a top-level asm.  */
  /* Each of these is equal for two functions only if they agree on it.  */
  const void *translation_unit, *options, *target_options;
  ir_decl personality; /* Or null.  */
};

/* A direct call.  */
struct ir_call_info
{
  ir_function callee; /* If IS_INLINED, the copy that belongs to this call.  */
  bool is_inlined;
  /* GCC found the callee too large.  The call may have been copied into
     another function since.  */
  bool exceeds_size_limit;
  bool is_speculative, is_interposable, is_built_in;
};

/* What GCC's inliner knows about a call that it has not inlined.  */
struct ir_call_summary
{
  bool is_cold;
  /* Masks of the first 64 arguments.  */
  uint64_t local_or_read_only_pointers, constants;
  int64_t aggregate_words; /* Of the largest passed or returned by value.  */
};

/* The call graph node of the current function; null in an IPA pass.  */
ir_function ir_get_current_node (void);

/* The function that STMT calls; null if STMT is no direct call, or if the
   linker may choose another definition.  */
ir_function ir_get_bound_callee (ir_stmt stmt);

/* Whether operand SLOT of STMT is an argument for a parameter that is declared
   as a pointer or reference to const.  */
bool ir_is_const_argument (ir_stmt stmt, unsigned slot);

bool ir_has_mark (ir_function function, enum ir_mark mark);

/* The functions that will be compiled on their own; null starts and ends.  */
ir_function ir_get_next_function (ir_function function);

/* FUNCTION must have a body.  */
struct ir_function_info ir_describe_ipa_function (ir_function function);

/* The calls in FUNCTION's own body; null starts and ends.  */
ir_call ir_get_next_call (ir_function function, ir_call call);

struct ir_call_info ir_describe_call (ir_call call);
struct ir_call_summary ir_summarize_call (ir_call call);

/* Executions of CALL for each run of the function that now contains it.  */
double ir_get_call_frequency (ir_call call);

/* The inliner's estimate of the instructions that one call of FUNCTION
   executes outside the calls that remain in it; 0 if it has none.  */
double ir_estimate_body_time (ir_function function);

/* Whether the target's hook permits inlining CALLEE into CALLER.  */
bool ir_target_can_inline (ir_function caller, ir_function callee);

/* The calls of FUNCTION, counted no further than LIMIT.  */
int ir_count_callers (ir_function function, int limit);

/* What the unit would grow by if all of them were inlined.  */
int64_t ir_estimate_inline_growth (ir_function function);

C_DECLS_END

#endif
