#!/bin/bash
# Under -fchecking, verify_gates catches injected faults.
# shellcheck source=support/script.sh
. "$TOP/testsuite/gsa.dg/support/script.sh"

make_plugin "$PWD/sroagsa.so" PLANTED="$PWD/sroagsa.so" \
  PLANTED_SOURCE="$test_directory/support/broken-gates.c"
echo 'int clamp (int a) { if (a < 0) a = 0; return a; }' >clamp.c

compile_with_fault () {
  BROKEN_INVARIANT=$1 "$GCC" -fplugin=./sroagsa.so -fdump-tree-gsa -S clamp.c "${2--fchecking}"
}

compile_with_fault none
compile_with_fault arms -fno-checking
expect_failure 'assertion .is_phi_argument' compile_with_fault arms
expect_failure 'assertion .is_disjoint' compile_with_fault guards
