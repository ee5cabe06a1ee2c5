# shellcheck shell=bash
# Functions shared by the Gated SSA script tests.

# shellcheck source=../../plugin.dg/support/script.sh
. "$TOP/testsuite/plugin.dg/support/script.sh"

export test_directory=$TOP/testsuite/gsa.dg arg_prefix=-fplugin-arg-sroagsa

# Build the plugin $1 as $2, with the public header from the directory $3.
build_client () {
  "${CXX:-g++}" -std=gnu++23 -shared -fPIC -fno-rtti -I "${3:-$TOP/gimple/gsa}" \
    -isystem "$PLUGIN_INCLUDE" "$1" -o "$2"
}

run_tool () {
  python3 "$TOP/testsuite/tools/$1.py" "${@:2}"
}

# Debian installs jsonschema for its own Python, which may not be first on PATH.
validate_json () {
  /usr/bin/python3 -c 'import jsonschema' || skip_test "python3-jsonschema is not installed"
  /usr/bin/python3 "$test_directory/support/validate-json.py" "$@"
}

# Both solvers must read the file $1 without any message.
validate_smt () {
  require_programs z3 cvc5
  z3 "$1" >solver.log 2>&1 || true
  cvc5 "$1" >>solver.log 2>&1 || true
  diff /dev/null solver.log
}
