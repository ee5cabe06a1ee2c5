#!/bin/bash
# limit=, disable= and sroa=0 disable only what they specify.
# shellcheck source=support/script.sh
. "$TOP/testsuite/plugin.dg/support/script.sh"

arg_prefix=-fplugin-arg-sroagsa
source=$TOP/testsuite/traps.dg/bool_precision.c

[ "$(count_transformations cc -O2 -S "$source")" -gt 2 ]
for limit in 0 1 2; do
  [ "$(count_transformations cc -O2 -S "$source" $arg_prefix-limit=$limit)" = $limit ]
done

count_transformations cc -O2 -S "$source" $arg_prefix-disable=split
diff /dev/null <(grep 'Transformation.*: split' dumps/*t.sroa*)

"$GCC" -O2 -S "$example" -o plain.s
cc -O2 -S "$example" $arg_prefix-sroa=0 $arg_prefix-gsa-lower=none -o off.s
cmp plain.s off.s
