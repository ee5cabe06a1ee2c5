#!/bin/bash
# Line endings, a byte order mark and unusual file names change nothing, and
# names that are not ASCII reach the remarks intact.
# shellcheck source=support/script.sh
. "$TOP/testsuite/plugin.dg/support/script.sh"

get_assembly () {
  cc -O2 -S -o - "$@" | grep -v '\.file'
}

mkdir 'a földer'
unusual_path='a földer/50% "s".c'
{ printf '\xef\xbb\xbf'; sed 's/$/\r/; s/result/größe/g' "$example"; } >"$unusual_path"
get_assembly "$example" >expected.s
get_assembly "$unusual_path" | diff expected.s -

LC_ALL=C.UTF-8 cc -O2 -S "$unusual_path" -fopt-info-optimized=remarks
grep -F "$unusual_path:" remarks | grep größe

cp "$PLUGIN" 'a földer'
"$GCC" -O2 -S -fplugin='a földer/sroagsa.so' "$example"
