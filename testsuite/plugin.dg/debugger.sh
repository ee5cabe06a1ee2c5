#!/bin/bash
# gdb prints split variables.  A member may be optimized out, but never wrong.
# shellcheck source=support/script.sh
. "$TOP/testsuite/plugin.dg/support/script.sh"
require_native
require_programs gdb

support=$TOP/testsuite/plugin.dg/support

inspect_variables () {
  "$@" -g "$support/debuggee.c" -o program
  gdb -q -nx -batch -x "$support/inspect.py" ./program 2>&1 | sort -u
}

for level in -O0 -Og -O1 -O2 '-O2 -fno-tree-sra' -O3 -Os; do
  read -ra flags <<<"$level"
  inspect_variables "$GCC" "${flags[@]}" >plain
  inspect_variables cc "${flags[@]}" >"log$level"
  grep '^checked' "log$level"
  # Plain GCC shows stale values where it has deleted a dead store.
  comm -13 plain "log$level" >new
  diff /dev/null <(grep '^incorrect' new)
done

# Scalar members of a split struct must not be optimized out.
grep '^correct: point.y' log-O2
