/* A destructor that zeroizes is not inlined, as its stores would be dead.  */
/* { dg-options "-O2" } */
/* { dg-final { scan-ipa-dump "inlined 'destroy_plain'" "heapinline-details" } } */
/* { dg-final { scan-ipa-dump-not "inlined 'destroy_secret'" "heapinline-details" } } */

#include <stdlib.h>
#include <string.h>

void log_event (int code);

#define DEFINE(kind, statement)                                               \
  void destroy_##kind (char *key)                                             \
  {                                                                           \
    statement;                                                                \
    for (int i = 0; i < 9; i++)                                               \
      log_event (i), log_event (key[i]), log_event (-i);                      \
    free (key);                                                               \
  }                                                                           \
                                                                              \
  int use_##kind (const char *source, unsigned index)                         \
  {                                                                           \
    char *key = malloc (32);                                                  \
    memcpy (key, source, 32);                                                 \
    int result = key[index];                                                  \
    destroy_##kind (key);                                                     \
    return result;                                                            \
  }

DEFINE (plain, )
DEFINE (secret, memset (key, 0, 32))
