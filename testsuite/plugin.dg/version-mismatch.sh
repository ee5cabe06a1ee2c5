#!/bin/bash
# A plugin for another release or target says so, and how to rebuild.
# shellcheck source=support/script.sh
. "$TOP/testsuite/plugin.dg/support/script.sh"

version=$("$GCC" -dumpfullversion)
LC_ALL=C sed "s/${version//./\\.}/99${version:2}/g" "$PLUGIN" >sroagsa.so
expect_failure "built for GCC 99${version:2} .*this is GCC $version .*--with-gcc" \
  "$GCC" -fplugin=./sroagsa.so -S "$example"

if grep -q -e --target= "$PLUGIN_INCLUDE/configargs.h"; then
  LC_ALL=C sed 's/--target=[a-z0-9]\{3\}/--target=vax/g' "$PLUGIN" >sroagsa.so
  expect_failure "built for GCC $version .*, vax.*this is GCC $version" \
    "$GCC" -fplugin=./sroagsa.so -S "$example"
fi
