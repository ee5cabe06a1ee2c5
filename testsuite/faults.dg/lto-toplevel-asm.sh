#!/bin/sh
# A function that uses a static symbol of a top-level asm is not inlined into
# another translation unit.
set -eu

for unit in 1 2; do
  "$GCC" -O2 -flto -fplugin="$PLUGIN" -c -DUNIT=$unit -o unit$unit.o \
    "$TOP/testsuite/faults.dg/support/toplevel-asm.c"
done
"$GCC" -O2 -flto -fplugin="$PLUGIN" -static unit1.o unit2.o
$EMULATOR ./a.out
