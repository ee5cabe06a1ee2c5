#!/bin/bash
# sroagsa-report lists the plugin's remarks and no others, and names the cause
# of bad input.
# shellcheck source=support/script.sh
. "$TOP/testsuite/plugin.dg/support/script.sh"

make_plugin install DESTDIR="$PWD/root"
report=$(find "$PWD/root" -name sroagsa-report)

mkdir -p 'my source' 'my build/sub' empty
cat >'my source/größe 1.h' <<'END'
struct pair { int first, second; };
void consume (struct pair *);
static inline void pass_pair (int value)
{
  struct pair größe = { value, 2 };
  consume (&größe);
}
END
cat >'my source/user.c' <<END
#include "größe 1.h"
#include "$TOP/testsuite/plugin.dg/support/splits.h"
unsigned long long split (unsigned long long x) { SPLITS (x); }
void CALLER (int value) { pass_pair (value); }
END
flags=(-O2 -fsave-optimization-record -c 'my source/user.c')
cc "${flags[@]}" -DCALLER=first_caller -o 'my build/a.o'
cc "${flags[@]}" -DCALLER=second_caller -o 'my build/sub/b.o'

"$report" 'my build' 'my build'/*.json.gz | tee report.txt
grep -x '2 record files; sorted by number of instances (no profile)' report.txt
grep -x 'Transformed: 1 (sroa 1)' report.txt
grep -E "^  2  my source/user.c:3:[0-9]+: replaced 'u' .* \[in split\]$" report.txt
grep -x 'Missed: 1 (sroa 1)' report.txt
grep -E "^  2  my source/größe 1.h:5:15: 'größe' .*'consume' at line 6 \[in first_caller and 1 other\]$" report.txt
grep -E "^  1  sroa: [^:]*'consume'$" report.txt
LC_ALL=C PYTHONIOENCODING=ascii "$report" 'my build' | cmp - report.txt
[ "$("$report" --top 0 'my build' | grep -cF '(1 more; --all lists them)')" = 3 ]
"$report" --top 0 --all 'my build' | cmp - report.txt

gzip -dc 'my build'/*.json.gz >plain.json
"$report" plain.json | grep -x 'Missed: 1 (sroa 1)'

# A file name that is not UTF-8 keeps its bytes.
latin1_name=$'caf\xe9.c'
cp 'my source/user.c' "$latin1_name"
cc -O2 -fsave-optimization-record -I'my source' -c "$latin1_name"
"$report" caf*.json.gz | LC_ALL=C grep -aF "$latin1_name:3:"

mkdir lto
cc -O2 -flto -fsave-optimization-record -fPIC -shared 'my source/user.c' -o lto/library.so
"$report" lto | grep -F "größe 1.h:5:15: 'größe'"

# GCC's inliner makes remarks of its own.
"$GCC" "${flags[@]}" -o gcc-only.o
[[ $(gzip -dc gcc-only*.json.gz) == *'"success"'* ]]
"$report" gcc-only*.json.gz 2>warning.txt | grep -x 'Transformed: 0'
grep 'no remark of sroagsa' warning.txt

# Any pass is listed, and reasons that differ in numbers or position are equal.
format_record () {
  printf '{"impl_location": {"file": "sroagsa"}, "kind": "failure", "pass": "1", "message": ["%s"]}' "$1"
}
cat >other-pass.json <<END
[{"format": "1"}, [{"id": "1", "name": "other"}],
 [$(format_record "kept: 'f1' costs 1.5 cycles at line 3"),
  $(format_record "kept: 'f1' costs 20 cycles at line 4 of a: b.h")]]
END
"$report" other-pass.json | grep -x "  2  other: 'f1' costs N cycles"

expect_failure 'error: absent: No such file' "$report" absent
expect_failure 'error: empty: .*-fsave-optimization-record' "$report" empty
expect_failure 'a.o: not an optimization record' "$report" 'my build/a.o'
head -c 100 gcc-only*.json.gz >short.gz
expect_failure 'short.gz: truncated or corrupt' "$report" short.gz
echo '{}' >bad.json
expect_failure 'bad.json: not an optimization record' "$report" bad.json
echo '[{"format": "2"}, [], []]' >bad.json
expect_failure "format is '2', expected '1'" "$report" bad.json
echo '[{"format": "1"}, [], [7]]' >bad.json
expect_failure 'bad.json: malformed' "$report" bad.json
expect_failure "--top: expected a non-negative integer, got 'x'" "$report" --top x empty
