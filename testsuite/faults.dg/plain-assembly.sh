#!/bin/sh
# With no transformation allowed, the assembly is exactly plain GCC's.
set -eu

prefix=-fplugin-arg-sroagsa-
testsuite=$TOP/testsuite
status=0

# Compile the file $1 with the flags in $2, with and without the plugin.
compare_assembly () {
  case $1 in
    *.cc) compiler=$GXX ;;
    *) compiler=$GCC ;;
  esac
  # shellcheck disable=SC2086 # $2 and $arguments are lists of flags.
  {
    "$compiler" $2 -w -S -o plain.s "$1"
    for arguments in "${prefix}limit=0" \
      "${prefix}sroa=0 ${prefix}gsa-lower=none"; do
      "$compiler" $2 -w -S -o plugin.s -fplugin="$PLUGIN" $arguments "$1"
      cmp -s plain.s plugin.s && continue
      echo "the assembly of $1 differs with $2 $arguments"
      status=1
    done
  }
}

for flags in -O1 -O2 -O3 -Os; do
  for source in "$testsuite"/sroa.dg/scope-tail-*.c "$testsuite"/gsa.dg/scope-*.c \
    "$testsuite"/faults.dg/scope-*.c "$testsuite"/sroa.dg/unroll.c \
    "$testsuite"/sroa.dg/table.c "$testsuite"/sroa.dg/inline.c \
    "$testsuite"/sroa.dg/undefined-late-sra.c "$testsuite"/sroa.dg/cache.cc \
    "$testsuite"/gsa.dg/profit-short-loop.c "$testsuite"/gsa.dg/keep-select.c; do
    compare_assembly "$source" "$flags"
  done
done
exit $status
