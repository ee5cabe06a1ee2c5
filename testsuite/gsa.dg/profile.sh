#!/bin/bash
# A profile keeps a biased branch, and converts a balanced one outside a loop.
# shellcheck source=support/script.sh
. "$TOP/testsuite/gsa.dg/support/script.sh"

[[ $("$GCC" -dumpmachine) != i?86-* ]] \
  || skip_test "the expected decisions are those for a 64-bit long"

cat >kernels.c <<'END'
#include <stdlib.h>
enum { N = 4096 };
int a[N], b[N];
__attribute__ ((noipa)) long looks_random (void)
{
  long x = 0, y = 0;
  for (int i = 0; i < N; i++)
    if (a[i] < b[i]) x += a[i], y ^= b[i];
  return x + y;
}
__attribute__ ((noipa)) long not_in_loop (long x, int i)
{
  long y = 0;
  if (a[i] == 1) x = x * 5 + 1, y = i ^ 3;
  return x % 7 + y;
}
int main (void)
{
  for (int i = 0; i < N; i++)
    a[i] = rand () % 2, b[i] = i ? 9 : -1;
  for (int i = 0; i < 100; i++)
    looks_random ();
  for (int i = 0; i < 100 * N; i++)
    not_in_loop (i, i % N);
}
END

get_decision () {
  cc -O2 -fwrapv -fopt-info-optimized-missed -c kernels.c "${@:2}" 2>&1 | grep "kernels.c:$1:.*branch"
}

cc -O2 -fwrapv -fprofile-generate -c kernels.c
link_and_run "$GCC" -fprofile-generate kernels.o
get_decision 8 | grep 'branch sampled'
get_decision 8 -fprofile-use | grep 'branch kept: mispredictions cost at most 0.0 '
test -z "$(get_decision 14 || true)"
get_decision 14 -fprofile-use | grep 'branch replaced.*the profile'
