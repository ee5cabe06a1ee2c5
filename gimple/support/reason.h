/* Why a transformation was rejected.  */

#ifndef SROAGSA_SUPPORT_REASON_H
#define SROAGSA_SUPPORT_REASON_H

enum reason_code : unsigned char
{
  REASON_NONE,

  /* Scalar replacement.  */
  REASON_VOLATILE_VARIABLE,
  REASON_VARIABLE_SIZE,
  REASON_HUGE_VARIABLE,
  REASON_HARD_REGISTER,
  REASON_VA_LIST,
  REASON_REQUIRED_BY_GCC,
  REASON_RETURNS_TWICE,
  REASON_AGGREGATE_MUSTTAIL,
  REASON_ZEROIZED,
  REASON_VOLATILE_MEMBER,
  REASON_PADDED_BIT_INT,
  REASON_OUT_OF_BOUNDS,
  REASON_OPAQUE_ACCESS,
  REASON_TAIL_CALL_RESULT,
  REASON_TOO_MANY_TARGETS,
  REASON_COMPARED_UNINITIALIZED,
  REASON_READ_UNINITIALIZED,
  REASON_NO_REGISTER_TYPE,
  REASON_ONLY_COPIED,
  REASON_TOO_MANY_SUMMARIES,
  REASON_TOO_MANY_REPLACEMENTS,
};

struct rejection
{
  enum reason_code code;
  struct gimple *blocking_stmt; /* Null if no single statement is the cause. */
};

/* Return the text of CODE for remarks and dumps; null for REASON_NONE.  */
const char *get_reason_text (enum reason_code code);

#endif
