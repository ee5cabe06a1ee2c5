#!/bin/sh
# The mark of a transformed function survives LTO streaming and inlining.
set -eu

"$GCC" -O2 -flto -fno-early-inlining -fplugin="$PLUGIN" -c -o unit.o \
  "$TOP/testsuite/faults.dg/scope-inlined-parameter.c"
"$GCC" -O2 -flto -fplugin="$PLUGIN" -fplugin-arg-sroagsa-limit=0 -static unit.o
$EMULATOR ./a.out
