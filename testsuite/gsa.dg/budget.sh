#!/bin/bash
# Deep nests need no deep stack, and past the budget gates are Opaque.
# shellcheck source=support/script.sh
. "$TOP/testsuite/gsa.dg/support/script.sh"

analyze_shape () {
  rm -f ./*t.gsa
  run_tool stress_shapes "$1" "$2" >shape.c
  cc -S shape.c -fdump-tree-gsa "${@:3}"
  grep -m1 -A2 'Function kernel' ./*t.gsa | tail -1
}

for shape in diamonds nested and_ladder fallthrough loop_exits; do
  analyze_shape $shape 1500 | grep 'opaque: 0$'
done

# The size of the exports is linear too.
for size in 100 400; do
  run_tool stress_shapes fallthrough $size >shape.c
  cc -S shape.c $arg_prefix-gsa-{json,smt,dot} -dumpbase $size -o shape.s
done
(($(cat 400.gsa.* | wc -c) < 5 * $(cat 100.gsa.* | wc -c)))

analyze_shape skip_ladder 20 | grep 'opaque: 0$'
analyze_shape skip_ladder 1500 | grep 'opaque: [1-9]'
grep -q 'arrival .*past the budget' ./*t.gsa
analyze_shape and_ladder 300 $arg_prefix-gsa-lower=all
grep -q 'past the size limit' ./*t.gsa
