/* No call is inlined to expose a block if that would make a zeroization dead,
   wherever the zeroization is.  Each use_plain_* shows that the same call is
   inlined without one.  */
/* { dg-options "-O2" } */
/* { dg-final { scan-ipa-dump-times "inlined 'destroy_plain" 6 "heapinline-details" } } */
/* { dg-final { scan-ipa-dump-not "inlined 'destroy_secret" "heapinline-details" } } */

#include <stdlib.h>
#include <string.h>

[[gnu::leaf]] void log_event (int code);

[[gnu::noinline]] static void
clear_bytes (char *bytes)
{
  memset (bytes, 0, 32);
}

#define DEFINE(name, in_owner, in_callee, after_callee)                       \
  void destroy_##name (char *key, char *local)                                \
  {                                                                           \
    for (int i = 0; i < 9; i++)                                               \
      log_event (i), log_event (-i), log_event (2 * i), log_event (3 * i);    \
    log_event (local[3]);                                                     \
    in_callee;                                                                \
    free (key);                                                               \
  }                                                                           \
                                                                              \
  int use_##name (const char *source, unsigned index)                         \
  {                                                                           \
    char local[32], *key = malloc (32);                                       \
    memcpy (key, source, 32);                                                 \
    memcpy (local, source + 32, 32);                                          \
    int result = key[index] + local[index];                                   \
    in_owner;                                                                 \
    destroy_##name (key, local);                                              \
    after_callee;                                                             \
    return result;                                                            \
  }

#define DEFINE_PAIR(name, in_owner, in_callee, after_callee)                  \
  DEFINE (plain_##name, , log_event (__LINE__), )                             \
  DEFINE (secret_##name, in_owner, in_callee, after_callee)

#define FILL(bytes)                                                           \
  for (int i = 0; i < 32; i++)                                                \
  bytes[i] = 0x55

DEFINE_PAIR (loop, , FILL (key); log_event (0), )
DEFINE_PAIR (helper, , clear_bytes (key), )
DEFINE_PAIR (owner, memset (key, 0, 32), , )
DEFINE_PAIR (local, , FILL (local), )
DEFINE_PAIR (local_helper, , clear_bytes (local), )
DEFINE_PAIR (later, , , explicit_bzero (local, 32))
