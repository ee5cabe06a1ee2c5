#!/bin/bash
# The options that keep an allocation, and the checks for buffer overflows.
# shellcheck source=../plugin.dg/support/script.sh
. "$TOP/testsuite/plugin.dg/support/script.sh"
require_native
source_file=$TOP/testsuite/heap.dg/support/overflow.c

is_moved () {
  cc -O2 -fopt-info-optimized "$source_file" "$@" 2>remarks || exit
  grep -q 'moved allocations' remarks
}

for flag in -O0 -Og -Os -fno-builtin -fno-malloc-dce -fconserve-stack \
  -fno-stack-protector -Wframe-larger-than=100 -fsanitize={address,leak} \
  -fplugin-arg-sroagsa-{sroa=0,limit=0,disable=heap-to-stack}; do
  if is_moved -c "$flag"; then
    echo "moved under $flag"
    exit 1
  fi
done

for flag in -O1 -O3 -flto -fipa-pta -fstack-protector-explicit; do
  is_moved "$flag" -o program
  ./program 100 100
  expect_failure 'stack smashing detected' ./program 100 600
done

# The limit is the requested size, not that of the buffer.
is_moved -U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=3 -o program
./program 100 100
expect_failure 'buffer overflow detected' ./program 100 101

new_test=$TOP/testsuite/heap.dg/own-allocators.cc
cxx -O2 -c -fno-allocation-dce -fopt-info-missed "$new_test" 2>remarks
grep -q 'stays on the heap: -fno-allocation-dce' remarks

# With limit=0 no call is inlined either.
closure_test=$TOP/testsuite/heap.dg/closures.cc
cxx -O2 -std=c++23 -S -fplugin-arg-sroagsa-limit=0 "$closure_test" -o limited.s
"$GXX" -O2 -std=c++23 -fchecking -S "$closure_test" -o plain.s
cmp limited.s plain.s
