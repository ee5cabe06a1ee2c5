#!/bin/bash
# The layer check accepts a small correct tree and rejects each violation.

# shellcheck source=support/script.sh
. "$TOP/testsuite/plugin.dg/support/script.sh"

# Define the function $2 in the file $1, with a call to $3 if that is given.
add_function () {
  mkdir -p "tree/$(dirname "$1")"
  echo "void ${3:-$2} (void); void $2 (void) { ${3:+$3 ();} }" >"tree/$1"
  $CC -c "tree/$1" -o "tree/${1%.c}.o"
}

create_tree () {
  rm -rf tree
  add_function gimple/ir/edit/memory.c ir_emit_load
  add_function gimple/legality/access.c create_access_proof
  add_function gimple/emit/access.c emit_load ir_emit_load
  add_function gimple/sroa/split.c split_variables emit_load
}

check_layers () {
  python3 "$TOP/testsuite/tools/check-layers.py" tree tree
}

# Adding the function in $2... must fail with a message that matches $1.
expect_violation () {
  create_tree
  add_function "${@:2}"
  expect_failure "$1" check_layers
}

create_tree
check_layers
expect_violation 'not in a lower layer' gimple/analysis/a.c run emit_load
expect_violation 'not in a lower layer' gimple/fixup/a.c run split_variables
expect_violation 'may not modify' gimple/gsa-export/a.c run emit_load
expect_violation 'only gimple/emit/' gimple/sroa/a.c run ir_emit_load
expect_violation 'only gimple/legality/' gimple/sroa/a.c run create_access_proof

create_tree
add_function gimple/sroa/first.c run_first run_second
add_function gimple/sroa/second.c run_second run_first
expect_failure '^cycle: ' check_layers
