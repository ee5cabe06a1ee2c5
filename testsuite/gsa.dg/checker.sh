#!/bin/bash
# Gates agree with their PHIs at run time, and an injected fault is detected.
# shellcheck source=support/script.sh
. "$TOP/testsuite/gsa.dg/support/script.sh"

[[ $("$GCC" -dumpmachine) != s390x* ]] \
  || skip_test "there GCC takes minutes over the RTL of the instrumented code"

# Clients that were built with the first version of the header keep working.
build_client "$test_directory/plugins/checker.cc" checker.so "$test_directory/version-1"
"$GCC" -c "$test_directory/plugins/checker-runtime.c"
checker=-fplugin-arg-checker
run_checked () {
  rm -f counts
  GSA_COUNTS=counts link_and_run "$@" checker-runtime.o -w
  grep 'reached [1-9]' counts
}

run_tool random_branches 1 >branches.c
programs=(branches.c)
for shape in irreducible interpreter loop_exits fallthrough; do
  run_tool stress_shapes $shape 12 >$shape.c
  programs+=("$shape.c")
done
for program in "${programs[@]}"; do
  run_checked cc -fplugin=./checker.so "$program"
  run_checked cc -fplugin=./checker.so $checker-full $checker-late -O2 "$program"
done
run_checked cxx -fplugin=./checker.so $checker-full "$test_directory/support/unwinding.cc"
run_checked cxx -fplugin=./checker.so $checker-late -O2 "$test_directory/support/unwinding.cc"

expect_failure MISMATCH link_and_run cc -fplugin=./checker.so $checker-inject-fault branches.c checker-runtime.o -w
