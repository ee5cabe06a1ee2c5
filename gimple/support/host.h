/* The services that gimple/ needs from the program that it is linked into,
   apart from the IR.  */

#ifndef SROAGSA_SUPPORT_HOST_H
#define SROAGSA_SUPPORT_HOST_H

#include <stddef.h>

#ifdef __cplusplus
extern "C"
{
#endif

  /* Report that CONDITION is false at LINE of FILE, and stop the compiler.  */
  [[noreturn]] void host_report_internal_error (const char *file, int line,
                                                const char *condition);

  /* Return the one of COUNT CANDIDATES that WORD is a misspelling of, or
     null.  */
  const char *host_find_closest_word (const char *word,
                                      const char *const *candidates,
                                      size_t count);

#ifdef __cplusplus
}
#endif

/* Assertions are always compiled in.  */
#define ASSERT(condition)                                                     \
  ((condition) ? (void)0                                                      \
               : host_report_internal_error (__FILE__, __LINE__, #condition))

#endif
