#!/bin/bash
# The exports are well formed and complete, whatever the names in the source.
# shellcheck source=support/script.sh
. "$TOP/testsuite/gsa.dg/support/script.sh"

all_formats=("$arg_prefix-gsa-json" "$arg_prefix-gsa-smt" "$arg_prefix-gsa-dot")
facts=$test_directory/support/facts.cc

name=$'quote" bar| back\\slash;\n\xff é.c'
cat "$test_directory"/{switch,opaque,virtual}.c - >"$name" <<'END'
const char *größe (int) __asm__ ("\"a|b\\c\"");
const char *größe (int été) { const char *s = "\"&lt;|\n"; if (été) s = "}"; return s; }
int sum (int n) { int t = 0; while (n--) t += n; return t; }
END
LC_ALL=C cc -S "$name" "${all_formats[@]}" $arg_prefix-gsa-thinned=0 -dumpbase names -o names.s
cxx -S "$facts" "${all_formats[@]}" -dumpbase facts -o facts.s
cxx -O2 -S "$facts" "${all_formats[@]}" $arg_prefix-gsa-at=optimized \
  $arg_prefix-gsa-function=outer -dumpbase inlined -o inlined.s
python3 "$test_directory/support/check-json.py" {names,facts,inlined}.gsa.json

: >empty.c
cc -S empty.c "${all_formats[@]}"
python3 -m json.tool empty.c.gsa.json | grep '"functions": \[\]'

for format in json:json smt:smt2 dot:dot; do
  flag=$arg_prefix-gsa-${format%:*} suffix=${format#*:}
  expect_failure "cannot open .*missing/empty.c.gsa.$suffix" cc -S empty.c "$flag" -dumpdir missing/
  ln -s /dev/full "full.gsa.$suffix"
  expect_failure "cannot write .*full.gsa.$suffix" cxx -S "$facts" "$flag" -dumpbase full -o full.s
done

validate_json {names,facts,inlined,empty.c}.gsa.json
sed 's/"kind": "Mu"/"kind": "Nu"/' names.gsa.json >invalid.json
expect_failure ValidationError validate_json invalid.json

for base in names facts inlined empty.c; do
  validate_smt $base.gsa.smt2
done
grep -F '{"function": "größe"' names.gsa.smt2 | grep -F '"\"a|b\\c\""'

require_programs dot
dot -Tsvg names.gsa.dot >names.svg 2>warnings
[ ! -s warnings ]
[ "$(grep -c '^<svg' names.svg)" = "$(grep -c '^ {"name"' names.gsa.json)" ]
grep -F 'größe' names.svg
grep -F 'case &#45;5 ... &#45;1' names.svg
grep -F '&quot;\&quot;&amp;lt;|\n&quot;' names.svg

# Labels longer than Graphviz takes as one string.
run_tool stress_shapes and_ladder 700 >ladder.c
cc -S ladder.c $arg_prefix-gsa-dot $arg_prefix-gsa-thinned=0
nop ladder.c.gsa.dot >/dev/null
python3 -c 'print("char *f (int c) { return c ? \"%s\" : 0; }" % ("x" * 17000))' >literal.c
cc -O2 -S literal.c $arg_prefix-gsa-dot $arg_prefix-gsa-at=optimized
grep -q xxxxxxxx literal.c.gsa.dot
nop literal.c.gsa.dot >/dev/null
