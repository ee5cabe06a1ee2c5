#!/bin/bash
# Sanitizers and hardening detect each injected fault that they detect without
# the plugin.
# shellcheck source=support/script.sh
. "$TOP/testsuite/plugin.dg/support/script.sh"
require_native

expect_detection () {
  local fault=$1 report=$2
  shift 2
  local flags=(-O2 -w -pthread -DFAULT="$fault" "$@"
    "$TOP/testsuite/plugin.dg/support/faults.c")
  expect_failure "$report" link_and_run "$GCC" "${flags[@]}"
  expect_failure "$report" link_and_run cc "${flags[@]}"
}

expect_detection index_past_end stack-buffer-overflow -fsanitize=address
expect_detection copy_past_end stack-buffer-overflow -fsanitize=address
expect_detection after_scope stack-use-after-scope -fsanitize=address
expect_detection copy_from_freed heap-use-after-free -fsanitize=address
expect_detection choose_freed heap-use-after-free -fsanitize=address

undefined=(-fsanitize=undefined -fno-sanitize-recover=all)
expect_detection index_past_end 'out of bounds' "${undefined[@]}"
expect_detection overflow_member 'signed integer overflow' "${undefined[@]}"
expect_detection bad_bool 'not a valid value' "${undefined[@]}"

expect_detection race 'data race' -fsanitize=thread
expect_detection copy_past_end 'buffer overflow detected' -D_FORTIFY_SOURCE=2
for fault in smash smash_short; do
  expect_detection $fault 'stack smashing detected' -fstack-protector-strong \
    -U_FORTIFY_SOURCE
done
