#!/bin/bash
# Run the linters and type checks.  The Makefile sets TOP, PLUGIN and
# PLUGIN_INCLUDE.
set -u
cd "$TOP" || exit
status=0

# List the tracked files that match the arguments.  The baseline benchmarks and
# the reproducers are input data, and keep their formatting.
list_files () {
  git ls-files -- "$@" ':!testsuite/'{traps,faults}'.dg/*.c'{,c} \
    ':!testsuite/bench/'{aggregates,branches,heap,keep,pointers,selects,twins} \
    ':!testsuite/bench/'{holdout,untuned,workloads}
}

# Run the command in the arguments on the files named on standard input.
run_linter () {
  echo "$1"
  xargs -r -d '\n' "$@" || status=1
}

# Run clang-tidy with the compiler flags in the arguments, one process per file.
run_clang_tidy () {
  echo "clang-tidy-22 $1"
  xargs -d '\n' -P "${JOBS:-$(nproc)}" -I{} clang-tidy-22 --quiet {} -- "$@" \
    -Igimple -Iplugin -Igimple/gsa -isystem "$PLUGIN_INCLUDE" '-DVERSION=""' \
    2> >(grep -v 'warnings\? generated' >&2) || status=1
}

# clang-format cannot parse GIMPLE.
run_linter clang-format-22 --dry-run -Werror \
  < <(list_files '*.[ch]' '*.cc' | xargs -d '\n' grep -L 'GIMPLE (\|-fgimple')
run_linter shellcheck -x -P SCRIPTDIR \
  < <(list_files '*.sh' quickstart .ci/run testsuite/tools/install-packages)
run_linter flake8 < <(list_files '*.py' tools)
run_linter mypy --strict < <(list_files '*.py' tools ':!testsuite')
echo check-layers.py
python3 testsuite/tools/check-layers.py "$TOP" "${PLUGIN%/*}" || status=1
run_clang_tidy -std=gnu23 \
  < <(list_files 'gimple/*.c' 'testsuite/unit/*.c' 'testsuite/tools/*.c')
run_clang_tidy -std=gnu++23 -fno-rtti < <(list_files 'plugin/*.cc')
exit $status
