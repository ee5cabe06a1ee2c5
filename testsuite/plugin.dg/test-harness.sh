#!/bin/bash
# The DejaGnu harness fails on invalid directives, empty selections and an
# incomplete hazard matrix, and applies target boards and tool options.
# shellcheck source=support/script.sh
. "$TOP/testsuite/plugin.dg/support/script.sh"

mkdir testsuite
cp -r "$TOP"/testsuite/{lib,config,*.dg} testsuite
mkdir testsuite/sample.dg
echo run-directory-tests >testsuite/sample.dg/sample.exp
cp "$PLUGIN" .

run_suite () {
  env TOP="$PWD" PLUGIN="$PWD/sroagsa.so" ONLY= REFRESH= \
    "$TOP/testsuite/tools/run-tests.sh" "$@"
}

# A test whose text is $1 must fail with a message that matches $2.
expect_invalid_test () {
  echo "/* $1 */" >testsuite/sample.dg/invalid.c
  expect_failure "$2" run_suite sample.exp=invalid.c
}

expect_invalid_test '{ dg-optons "-O2" }' "unknown directive 'dg-optons'"
expect_invalid_test '{dg-do run}' 'malformed directive'
expect_invalid_test '{ dg-final { scan-tre-dump a b } }' 'unknown dg-final command'
expect_invalid_test '{ dg-do compile { target { lp64 || lp46 } } }' "keyword 'lp46'"
expect_invalid_test '{ dg-do compile { target lp64 le } }' 'syntax error in selector'
expect_invalid_test '{ dg-final { scan-tree-dump-not a sroa1 } }' 'dump file does not exist'
expect_failure 'no test matches sample.exp=missing.c' run_suite sample.exp=missing.c
expect_failure 'no test matches missing.exp' run_suite missing.exp

cat >testsuite/sample.dg/flags.c <<'END'
/* { dg-do compile { target { { ! vax-*-* } && { le || be } } } } */
static_assert (FROM_BOARD + FROM_TOOL == 3);
END
MAKEFLAGS=-j2 run_suite sample.exp=flags.c --target_board=unix/-DFROM_BOARD=1 \
  --tool_opts=-DFROM_TOOL=2 | grep 'expected passes  *1$'

cd testsuite/hazards.dg
rm index.column
sed -i /^volatile/d split.column
sed -i s/test_pack/test_missing/ pack.column
sed -i s/traps.c/missing.c/ table.column
sed -i '/^baseline/s/test_relay/test_split/' relay.column
cd ../..
expect_failure 'index.column does not exist' run_suite 'hazards.exp=hazards.exp baseline.c'
grep "the cell 'volatile' is empty" failure.log
grep "has no function 'test_missing'" failure.log
grep "'hazards.dg/missing.c' does not exist" failure.log
grep 'relay/baseline: applied in test_split.*found 0' failure.log
