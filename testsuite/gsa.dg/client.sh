#!/bin/bash
# The example client builds against the installed header, and works whatever
# the order in which GCC loads the two plugins.
# shellcheck source=support/script.sh
. "$TOP/testsuite/gsa.dg/support/script.sh"

make_plugin install DESTDIR="$PWD/root"
PLUGIN=$(find "$PWD/root" -name sroagsa.so)
build_client "$TOP/examples/gsa-client/deciders.cc" client.so "${PLUGIN%/*}/include"

# GCC loads plugins in the order of a hash of their names.
for name in a b deciders other zz; do
  cp client.so $name.so
  for flags in "-fplugin=./$name.so -fplugin=$PLUGIN" "-fplugin=$PLUGIN -fplugin=./$name.so"; do
    # shellcheck disable=SC2086
    "$GCC" $flags -S "$test_directory/gamma.c" | grep -x 'tree: x is decided on lines 20 22 27'
  done
done
expect_failure 'load .sroagsa.so. as well' "$GCC" -fplugin=./a.so -S "$test_directory/gamma.c"

echo '#include <sroagsa-gsa.h>' |
  "$GCC" -std=c11 -Wall -Wextra -pedantic -Werror -I "${PLUGIN%/*}/include" -fsyntax-only -x c -
