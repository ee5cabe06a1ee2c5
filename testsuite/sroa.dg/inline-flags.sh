#!/bin/sh
# Inlining works at link time too, and is disabled by the flags that restrict it.
set -eu

cat >helper.c <<END
#include "$TOP/testsuite/sroa.dg/large-helper.h"
HELPER (stir)
END
cat >main.c <<END
#include "$TOP/testsuite/sroa.dg/large-helper.h"
void stir (struct state *, unsigned);
OPAQUE CALLER (run, stir, )
int main (void) { return run (9) == run (8); }
END
echo '#include "main.c"
HELPER (stir)' >both.c

is_inlined () {
  "$GCC" -O2 -fplugin="$PLUGIN" -fchecking -fopt-info-optimized "$@" 2>remarks || exit
  grep -q "inlined 'stir' to free" remarks
}

is_inlined -c both.c
is_inlined -flto -static main.c helper.c
$EMULATOR ./a.out
for flag in -O1 -Os -fno-inline -fno-inline-functions -fconserve-stack -fPIC \
  -flive-patching=inline-only-static \
  -fplugin-arg-sroagsa-sroa=0 -fplugin-arg-sroagsa-disable=inline; do
  if is_inlined -c both.c $flag; then
    echo "inlined under $flag"
    exit 1
  fi
done
