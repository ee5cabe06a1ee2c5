/* Calls that are illegal or unprofitable to inline.  */
/* { dg-do compile } */
/* { dg-options "-fno-ipa-icf" } */

#include "large-helper.h"

#define CASE(name, on_helper, on_caller)                                      \
  __attribute__ (on_helper) HELPER (name)                                     \
      __attribute__ (on_caller) CALLER (call_##name, name, )

CASE (control, (), ())
CASE (forbidden, (noinline), ())
CASE (replaceable, (weak), ())
CASE (wrapping, (optimize ("wrapv")), ())
CASE (in_wrapping, (), (optimize ("wrapv")))
CASE (exempt, (no_sroagsa), ())
CASE (in_exempt, (), (no_sroagsa))
CASE (in_cold, (), (cold))
CASE (unchecked, (no_sanitize ("address")), ())
#ifdef __x86_64__
CASE (newer_processor, (target ("avx2")), ())
#endif

HELPER (given_no_local)
HELPER (outside_loops)

unsigned
others (struct state *heap, unsigned n)
{
  struct state s = *heap;
  for (unsigned i = 0; i < n; i++)
    given_no_local (heap, i);
  outside_loops (&s, n);
  return s.a;
}

void report (char *);

void
large_frame (struct state *s, unsigned x)
{
  char buffer[4000];
  report (buffer);
  ROUND (*s, x), ROUND (*s, x);
}
CALLER (call_large_frame, large_frame, )

/* { dg-final { scan-ipa-dump-times "Transformation \\d+: inline" 2 "sroainline-details" } } */
/* { dg-final { scan-ipa-dump-times "inlined 'control'" 2 "sroainline-details" } } */
