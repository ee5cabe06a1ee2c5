/* The text of each reason code.  */

#include "support/reason.h"
#include "support/host.h"
#include <libiberty.h>

static const char *const reason_texts[] = {
  [REASON_VOLATILE_VARIABLE] = "it is volatile",
  [REASON_ATOMIC_VARIABLE] = "it is atomic",
  [REASON_VARIABLE_SIZE] = "its size is not a constant",
  [REASON_HUGE_VARIABLE] = "it is too large",
  [REASON_HARD_REGISTER] = "it is bound to a register",
  [REASON_VA_LIST] = "it is a va_list",
  [REASON_REQUIRED_BY_GCC] = "GCC needs it in memory",
  [REASON_SETJMP] = "the function has a call that returns twice, like setjmp",
  [REASON_NONLOCAL_LABEL] = "the function is the target of a non-local goto",
  [REASON_TRANSACTIONS] = "-fgnu-tm is in effect",
  [REASON_AGGREGATE_MUSTTAIL]
  = "the function passes an aggregate in a musttail call",
  [REASON_ZEROIZED] = "it may be a secret that is zeroized",
  [REASON_VOLATILE_MEMBER] = "it has a volatile member",
  [REASON_ATOMIC_MEMBER] = "it has an atomic member",
  [REASON_REVERSE_STORAGE_ORDER] = "it has reverse storage order",
  [REASON_PADDED_BIT_INT] = "it holds a _BitInt with padding bits",
  [REASON_OUT_OF_BOUNDS] = "an access is out of bounds",
  [REASON_VOLATILE_ACCESS] = "an access is volatile",
  [REASON_ASM_OPERAND] = "it is a memory operand of an asm",
  [REASON_REVERSED_ACCESS] = "an access has reverse storage order",
  [REASON_ADDRESS_SPACE] = "an access is in a named address space",
  [REASON_SCALABLE_OFFSET] = "an offset depends on the vector length",
  [REASON_TAIL_CALL_RESULT] = "it is the result of a tail call",
  [REASON_INDEXED_AGGREGATE] = "an access at a variable index needs its "
                               "address, which would prevent tail calls",
  [REASON_TOO_MANY_TARGETS] = "a pointer to it has too many other targets",
  [REASON_COMPARED_UNINITIALIZED]
  = "one side of a comparison is uninitialized",
  [REASON_READ_UNINITIALIZED] = "it is read before it is initialized",
  [REASON_NO_REGISTER_TYPE] = "no register type keeps all of its bits",
  [REASON_ONLY_COPIED] = "these bytes are only copied",
  [REASON_TOO_MANY_SUMMARIES] = "it is accessed in too many different ways",
  [REASON_TOO_MANY_REPLACEMENTS] = "it would need too many replacements",

  [REASON_BARRIER_IN_EVERY_ITERATION]
  = "every iteration makes a call or a volatile or atomic access, or may "
    "throw",
  [REASON_FREQUENT_BARRIER]
  = "a call or a volatile or atomic access in it is not known to be rare",
  [REASON_LOOP_TOO_LARGE] = "it exceeds the size limit",
  [REASON_LOOP_NOT_COPYABLE] = "its control flow cannot be copied",
  [REASON_LOOP_PRAGMA] = "a pragma applies to it",
  [REASON_FEW_ITERATIONS] = "it has too few iterations",
  [REASON_NO_RELOADED_MEMBER]
  = "no store in it forces a reload of a member that a register can hold",
  [REASON_CONDITIONAL_OBJECT]
  = "the first iteration might not access the object, so a load could trap",
  [REASON_POSSIBLE_SECRET]
  = "they may hold a secret, which a spill would leave on the stack",
  [REASON_UNTESTABLE_STORE]
  = "a store that may alias them has no cheap overlap test",
  [REASON_PROMOTION_UNPROFITABLE]
  = "the gain is too small for the overlap tests and a second version",
  [REASON_UNIT_GROWTH]
  = "copies of the loop would exceed the growth limit of the unit",
  [REASON_MINOR_LOOP]
  = "the loop has too small a share of its function's time to be copied",
  [REASON_CALL_IN_ARM] = "an arm makes a call",
  [REASON_SIDE_EFFECTS] = "a statement has side effects",
  [REASON_MAY_THROW] = "a statement could throw",
  [REASON_MAY_TRAP] = "an operation could trap",
  [REASON_UNSAFE_LOAD] = "a load could fault or race",
  [REASON_UNMATCHED_STORE] = "not every path makes the same stores",
  [REASON_LOAD_AFTER_STORE] = "a load follows a store",
  [REASON_FLOAT_COMPARISON] = "a quiet or x87 comparison needs its branch",
  [REASON_PARTIAL_OPERATION] = "an operation is undefined for some operands",
  [REASON_NOT_SCALAR] = "an operation is not on scalars",
  [REASON_UNDEFINED_OPERAND] = "an operand may be undefined",
  [REASON_ABNORMAL_VALUE] = "a value crosses an abnormal edge",
  [REASON_NO_CONDITIONAL_MOVE]
  = "the target has no conditional move for the type",
  [REASON_EXCEPTION_EDGE] = "it depends on an exception edge",
  [REASON_OPAQUE_EDGE] = "it depends on an opaque edge",
  [REASON_SIDE_ENTRY] = "other paths lead into an arm",
  [REASON_LOOP_IN_ARM] = "there is a loop in an arm",
  [REASON_NO_JOIN] = "an arm never reaches the join",
  [REASON_OTHER_LATCHES] = "the inner loop has other latches",
  [REASON_REGION_TOO_LARGE] = "it is past the size limit of lowering",
  [REASON_NOT_AVAILABLE] = "an operand is computed on only some paths",
  [REASON_NO_DECISION_DAG] = "its gate is not known",
  [REASON_COLD_BRANCH] = "it is cold",
  [REASON_HINTED_BRANCH] = "the source says which way it goes",
  [REASON_ARMS_TOO_LARGE]
  = "the arms have too many instructions to execute always",
  [REASON_LOOP_TOO_LARGE_TO_ANALYZE] = "the loop is too large to analyze",
  [REASON_THREADABLE] = "another branch tests the result, and can be threaded",
  [REASON_EQUAL_ARMS] = "all arms give the same values",

  [REASON_LOCAL_ADDRESS]
  = "a select of its address would keep a local in memory",
  [REASON_CRC_IDIOM] = "GCC may recognize the loop as a CRC",
  [REASON_VECTORIZER] = "GCC's vectorizer can convert it",
  [REASON_REGULAR_CONDITION]
  = "its condition depends only on counters and invariants",
  [REASON_NOT_IN_LOOP]
  = "it is not in a loop, so its outcomes cannot be sampled",
  [REASON_LOOP_TOO_LARGE_TO_COPY] = "the loop is too large to copy",
  [REASON_LOOP_HAS_CALL] = "each iteration of the loop makes a call",
  [REASON_FUSED_PRODUCT]
  = "selects could change which products are fused with sums",
  [REASON_LOOP_TOO_SHORT]
  = "the loop has too few iterations to sample its outcomes",
  [REASON_NO_INDUCTION]
  = "the loop has no induction variable, so it is likely to be short",
  [REASON_LOOP_TOO_TIGHT] = "an iteration counter would slow the loop down",
  [REASON_FOR_SIZE] = "a second version of the loop would add to its size",
  [REASON_NO_STATIC_DATA] = "a search needs static data to choose its "
                            "version, which this function must not use",
  [REASON_PARTLY_SET_VARIABLE] = "a copy of the loop could cause a warning "
                                 "about a variable that only some paths set",
  [REASON_ADAPTIVE_DISABLED] = "adaptive loops are disabled",
  [REASON_SMALL_GAIN] = "the gain does not justify copies of the loop",
  [REASON_TOO_MANY_VERSIONS]
  = "too many loops of the function have been copied",
  [REASON_UNVISITED_ELEMENT]
  = "the loop may end before it has tested every element",
  [REASON_DIFFERENT_KEYS] = "the scans are not known to compute the same key",
  [REASON_KEY_OVERWRITTEN] = "a store may change a key that is tested later",
  [REASON_IRREGULAR_SCAN]
  = "the loop has a branch or variable that the masks cannot predict",
  [REASON_EFFECTS_IN_SCAN] = "the loop has a call or another side effect",
  [REASON_MERGED_POINTER]
  = "GCC can remove a load through one of several pointers",
  [REASON_MEMORY_CHAIN]
  = "an arm may load what an earlier iteration has stored",
  [REASON_OTHER_BRANCHES]
  = "its loop would keep most of its other branches on data",
  [REASON_LIKELY_PREDICTED]
  = "such a condition is too often predictable to justify copies of this loop",
  [REASON_SCATTERED_LOAD]
  = "its condition may miss the cache, and selects would serialize the misses",
  [REASON_NESTED_VERSIONS] = "an inner loop has been copied",

  [REASON_RETURNED] = "it is reachable from the result of the function",
  [REASON_STORED_OUTSIDE]
  = "it is reachable from memory that may outlive the function",
  [REASON_PASSED_TO_CALL]
  = "it is reachable from an argument of a call that may capture or free it",
  [REASON_ASM_USE] = "it is reachable from an operand of an asm",
  [REASON_VOLATILE_USE] = "it is reachable from a volatile access",
  [REASON_ADDRESS_BITS]
  = "it is reachable from an address that is used in integer arithmetic",
  [REASON_OPAQUE_USE]
  = "it is reachable from a statement that the escape analysis does not model",
  [REASON_REMOVAL_DISABLED]
  = "-fno-allocation-dce or -fno-malloc-dce is in effect",
  [REASON_SANITIZER] = "a sanitizer is enabled",
  [REASON_STACK_CONSERVED] = "an option limits the size of the stack frame",
  [REASON_NULL_ACCESS]
  = "-fno-delete-null-pointer-checks or -fnon-call-exceptions is in effect",
  [REASON_ABNORMAL_EDGES]
  = "the function uses setjmp, a non-local goto or a computed goto",
  [REASON_RECURSIVE] = "the function is recursive",
  [REASON_PARALLEL_LOOP]
  = "a pragma lets the iterations of its loop run in parallel",
  [REASON_MAY_BE_REENTERED]
  = "the function may be recursive through another unit or a function pointer",
  [REASON_REQUIRED_TAIL_CALL] = "the function has a required tail call",
  [REASON_OTHER_RELEASE]
  = "it may be released by a function that does not match",
  [REASON_INLINED_RELEASE] = "the program defines the function that releases "
                             "it, which may have been inlined",
  [REASON_NOT_RELEASED] = "the function does not release it",
  [REASON_OVER_ALIGNED] = "its alignment is too large or not a constant",
  [REASON_NO_STACK_PROTECTOR]
  = "a store may be out of bounds, and no stack protector is available",
  [REASON_FALLBACK_FOR_SIZE]
  = "it needs a run-time test, and the function is optimized for size",
  [REASON_RARELY_EXECUTED] = "it is rarely executed",
  [REASON_FRAME_LIMIT]
  = "the buffers of the function have reached their size limit",
  [REASON_ANALYSIS_LIMIT]
  = "the function exceeds a size limit of the escape analysis",
};

const char *
get_reason_text (enum reason_code code)
{
  ASSERT (code < ARRAY_SIZE (reason_texts) && (reason_texts[code] || !code));
  return reason_texts[code];
}
