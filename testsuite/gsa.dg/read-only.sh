#!/bin/bash
# The analysis, its dump and its exports change no byte of assembly, and give
# the same text each time.
# shellcheck source=support/script.sh
. "$TOP/testsuite/gsa.dg/support/script.sh"

run_tool random_branches 2 >branches.c
export_flags=(-fdump-tree-gsa-details "$arg_prefix-gsa-json" "$arg_prefix-gsa-dot" "$arg_prefix-gsa-smt")
for source in branches.c "$test_directory/opaque.c" "$test_directory/support/unwinding.cc"; do
  for level in -O0 -O2; do
    flags=(-w -g -gno-record-gcc-switches "$level" -S "$source")
    "$GCC" "${flags[@]}" -o plain.s
    cc "${flags[@]}" -o changed.s
    for at in ssa sroa optimized; do
      cc "${flags[@]}" "${export_flags[@]}" $arg_prefix-gsa-at=$at -o analyzed.s
      cmp changed.s analyzed.s
      cc "${flags[@]}" "${export_flags[@]}" $arg_prefix-gsa-at=$at $arg_prefix-gsa-thinned=0 \
        $arg_prefix-sroa=0 $arg_prefix-gsa-lower=none -o analyzed.s
      cmp plain.s analyzed.s
    done
    # This position has no dump.
    cc "${flags[@]}" "${export_flags[@]:1}" $arg_prefix-gsa-at=if-conversion -o analyzed.s
    cmp changed.s analyzed.s
  done
done

mkdir first second
cc -w -S branches.c "${export_flags[@]}" -dumpdir first/
MALLOC_PERTURB_=77 MALLOC_MMAP_THRESHOLD_=64 cc -w -S branches.c "${export_flags[@]}" -dumpdir second/
[ -s first/branches.c.gsa.json ]
diff -r first second
