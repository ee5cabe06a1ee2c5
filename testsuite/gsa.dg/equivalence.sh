#!/bin/bash
# The equivalence checker proves correct conversions, and refutes injected faults.
# shellcheck source=support/script.sh
. "$TOP/testsuite/gsa.dg/support/script.sh"

require_programs z3
make_plugin "$PWD/sroagsa.so" PLANTED="$PWD/sroagsa.so"

cat >regions.c <<'END'
int pick (int c, int a, int b) { return c > 3 ? a + 1 : b; }
void store (int c, int *p, int a) { if (c) *p = a; else *p = 7; }
unsigned shift (unsigned a, unsigned n) { return n < 32 ? a << n : 0; }
int divide (int a, int b) { return b ? a / b : a; }
int load (int c, int *p) { return c ? *p : 0; }
int classify (int a, int b) { switch (a) { case 3 ... 9: b ^= 5; break; case 20: b = 1; } return b; }
unsigned sum (const unsigned *a, int n)
{
  unsigned total = 0;
  for (int i = 0; i < n; i++)
    {
      unsigned x = a[i];
      if (x & 1)
        total += x;
    }
  return total;
}
END

prove_with_fault () {
  PLANTED_BUG=$1 PLUGIN=$PWD/sroagsa.so TEST_CACHE=$PWD/cache \
    run_tool equivalence regions.c --flags="-O0 $arg_prefix-gsa-lower=all"
}

prove_with_fault none | grep '^functions: 5 proved, 0 timed out, 0 unsupported, 0 refuted'
expect_failure 'refuted: .*: pick: ' prove_with_fault swapped-arms
grep 'refuted: .*: store: MEM' failure.log
grep 'refuted: .*: sum: ' failure.log
expect_failure 'refuted: .*: classify: ' prove_with_fault off-by-one
expect_failure 'refuted: .*: shift: no new undefined behavior' prove_with_fault no-mask
expect_failure 'refuted: .*: divide: no new undefined behavior' prove_with_fault hoisted-trap
