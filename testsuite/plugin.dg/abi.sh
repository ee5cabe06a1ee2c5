#!/bin/bash
# Objects built with and without the plugin call each other correctly.
# shellcheck source=support/script.sh
. "$TOP/testsuite/plugin.dg/support/script.sh"

python3 "$TOP/testsuite/plugin.dg/support/abi-shapes.py" >shapes.c
flags=(-w -Wno-psabi -c shapes.c)

"$GCC" -O0 "${flags[@]}" -o plain-caller.o
"$GCC" -O0 "${flags[@]}" -DCALLEE -o plain-callee.o
[ "$(count_transformations cc -O2 "${flags[@]}" -o plugin-caller.o)" -gt 0 ]
[ "$(count_transformations cc -O2 "${flags[@]}" -DCALLEE -o plugin-callee.o)" -gt 0 ]

for caller in *-caller.o; do
  for callee in *-callee.o; do
    link_and_run "$GCC" "$caller" "$callee"
  done
done
