#!/bin/bash
# no_sroagsa exempts a function, also where it is inlined early, late, or at
# link time, in C and in C++.
# shellcheck source=support/script.sh
. "$TOP/testsuite/plugin.dg/support/script.sh"

cat >callee.c <<END
#include "$TOP/testsuite/plugin.dg/support/splits.h"
MARK unsigned long long callee (unsigned long long x) { SPLITS (x); }
END
cat >caller.c <<END
unsigned long long callee (unsigned long long);
int main (int argc, char **argv) { return callee (argc) == 7; }
END
cat callee.c caller.c >both.c

for language in c c++; do
  for flag_set in '-S both.c' '-S both.c -fno-early-inlining' '-S both.c -g' \
    '-flto callee.c caller.c'; do
    # shellcheck disable=SC2206
    command=(cxx -O2 -fno-tree-sra -fno-tree-fre -x "$language" $flag_set)
    [ "$(count_transformations "${command[@]}" -DMARK=)" -gt 0 ]
    [ "$(count_transformations "${command[@]}" \
      '-DMARK=__attribute__ ((no_sroagsa))')" = 0 ]
  done
done
