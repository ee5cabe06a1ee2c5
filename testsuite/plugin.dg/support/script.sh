# shellcheck shell=bash
# Functions shared by the script tests.

set -euo pipefail
trap 'echo "failed at line $LINENO: $BASH_COMMAND"' ERR

export example=$TOP/examples/parse-digit.c
read -ra plugin_flags <<<"${PLUGIN_FLAGS-}"

# Skip the test unless these programs are installed.
require_programs () {
  for program; do
    command -v "$program" >/dev/null || skip_test "$program is not installed"
  done
}

skip_test () {
  echo "SKIP: $1"
  exit 0
}

require_native () {
  [ -z "$EMULATOR" ] || skip_test "needs a native compiler"
}

cc () {
  "$GCC" -fplugin="$PLUGIN" "${plugin_flags[@]}" -fchecking "$@"
}

cxx () {
  "$GXX" -fplugin="$PLUGIN" "${plugin_flags[@]}" -fchecking "$@"
}

# Link and run; the arguments are a compiler and its flags.
link_and_run () {
  "$@" ${EMULATOR:+-static} -o program
  $EMULATOR ./program
}

# The command in $2... must fail, with output that matches the pattern $1.
expect_failure () {
  local pattern=$1
  shift
  if "$@" >failure.log 2>&1; then
    echo "succeeded: $*"
    return 1
  fi
  grep -E -- "$pattern" failure.log || { cat failure.log; return 1; }
}

# Print the number of transformations that a compile command applies.
count_transformations () {
  rm -rf dumps
  mkdir dumps
  "$@" -fdump-{tree-sroa,tree-sroaloops,ipa-sroainline,tree-gsalower}-details -dumpdir dumps/
  find dumps -name '*t.*' -exec cat {} + | grep -c '^Transformation' || true
}

# Run make in the directory that the plugin was built in.
make_plugin () {
  MAKEFLAGS='' make -s -C "$(dirname "$PLUGIN")" "$@"
}
