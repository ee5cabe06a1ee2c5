#!/bin/bash
# A factory of another module stores the addresses of that module's vtables.
# shellcheck source=../plugin.dg/support/script.sh
. "$TOP/testsuite/plugin.dg/support/script.sh"
require_native

# Build the support file NAME.cc as a shared object and as a program, with the
# options that follow NAME.
run_with_library() {
  local name=$1 source_file=$TOP/testsuite/heap.dg/support/$1.cc
  shift
  cxx -O2 "$@" -fPIC -shared -DLIBRARY "$source_file" -o "$name.so"
  link_and_run cxx -O2 "$@" "$source_file" "./$name.so"
}

run_with_library factory -fvisibility=hidden
run_with_library virtual-factory -fvisibility=hidden -fvisibility-inlines-hidden
