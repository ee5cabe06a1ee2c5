#!/bin/bash
# On generated functions, the JSON evaluates like the compiled code, slices have
# every input that matters, and the SMT-LIB gives the same results.
# shellcheck source=support/script.sh
. "$TOP/testsuite/gsa.dg/support/script.sh"

require_programs z3
run_tool exports --count 24 --jobs 1
