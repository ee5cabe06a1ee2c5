#!/bin/bash
# Each verifier and each assertion on proofs catches an injected fault.

# shellcheck source=support/script.sh
. "$TOP/testsuite/plugin.dg/support/script.sh"

make_plugin "$PWD/sroagsa.so" PLANTED="$PWD/sroagsa.so" \
  PLANTED_SOURCE="$TOP/testsuite/plugin.dg/support/broken-invariants.c"

cat >halves.c <<'END'
union word { unsigned whole; unsigned short half[2]; };

unsigned
replace_halves (const union word *source, unsigned short value)
{
  union word copy = *source;
  copy.half[0] = value;
  copy.half[1] += copy.half[0];
  return copy.whole;
}
END

compile_with_fault () {
  BROKEN_INVARIANT=$1 "$GCC" -fplugin=./sroagsa.so -O2 -fchecking -S halves.c
}

compile_with_fault none
expect_failure 'assertion .has_slice_at' compile_with_fault slices
expect_failure 'assertion .position == partition->end' \
  compile_with_fault partitions
expect_failure 'non-trivial conversion' compile_with_fault types
expect_failure 'assertion .proof &&' compile_with_fault proof
expect_failure 'assertion .offset >= 0' compile_with_fault bounds
expect_failure 'assertion .is_oracle_valid' compile_with_fault oracle
