#!/bin/bash
# --help and the manual list the same arguments and transformations.
# shellcheck source=support/script.sh
. "$TOP/testsuite/plugin.dg/support/script.sh"

cc -v --help >help.txt 2>&1 || true
sed -n '/Arguments, as -fplugin-arg-sroagsa/,/Names for disable/p' help.txt >plugin-help

{
  sed -n 's/^ *\([a-z-]*\)[=:].*/\1/p' plugin-help
  sed -n 's/.*Names for disable: //p' plugin-help | tr ' ' '\n'
} | sort >in-help
# shellcheck disable=SC2016
sed -n '/^## Arguments/,/^## Remarks/s/^| `\([a-z-]*\)[=`].*/\1/p' \
  "$TOP/doc/usage.md" | sort >in-manual

grep -x gsa-lower in-help
diff in-help in-manual
cc -v -S "$example" 2>&1 | grep 'sroagsa: [0-9]'
