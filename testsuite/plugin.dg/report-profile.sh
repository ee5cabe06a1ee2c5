#!/bin/bash
# With a profile, sroagsa-report sorts variables by their hottest access.
# shellcheck source=support/script.sh
. "$TOP/testsuite/plugin.dg/support/script.sh"

cat >profiled.cc <<'END'
__attribute__ ((noipa)) void consume (int *) {}
#define DEFINE(name) \
  __attribute__ ((noipa)) void run_##name (int count) \
  { \
    int name[4] = {}; \
    for (int i = 0; i < count; i++) \
      consume (name); \
  }
DEFINE (cold)
DEFINE (hot)
DEFINE (warm)
int main () { run_cold (3); run_hot (5000); run_warm (70); }
END
link_and_run cxx -O2 -fprofile-generate profiled.cc
cxx -O2 -fprofile-use -Werror=missing-profile -fsave-optimization-record profiled.cc -o program
"$TOP/tools/sroagsa-report" . | tee report.txt
grep 'sorted by execution count' report.txt
sed -n "s/^ *\([0-9,]*\) .*'\(.*\)' .*stays .*\[in \(.*\)\]/\1 \2 \3/p" report.txt >actual.txt
diff - actual.txt <<'END'
5,000 hot void run_hot(int)
70 warm void run_warm(int)
3 cold void run_cold(int)
END
