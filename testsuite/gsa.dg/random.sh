#!/bin/bash
# Random programs of small branches compute the same however they are lowered.
# shellcheck source=support/script.sh
. "$TOP/testsuite/gsa.dg/support/script.sh"

for seed in $(seq "${SEEDS:-4}"); do
  run_tool random_branches "$seed" >branches.c
  link_and_run "$GCC" -w branches.c >expected
  link_and_run cc -w -O2 branches.c | diff expected -
  link_and_run cc -w -O0 $arg_prefix-gsa-lower=all branches.c | diff expected -
  link_and_run cc -w -O2 $arg_prefix-gsa-lower=all -g -fcompare-debug branches.c | diff expected -
  link_and_run cc -w -O1 $arg_prefix-gsa-lower=all $arg_prefix-gsa-replace-phis=0 branches.c | diff expected -
done
