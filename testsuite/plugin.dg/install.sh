#!/bin/bash
# An installed plugin works by its short name, and uninstall leaves nothing.
# shellcheck source=support/script.sh
. "$TOP/testsuite/plugin.dg/support/script.sh"

make_plugin install DESTDIR="$PWD/root"
plugin=$(find "$PWD/root" -name sroagsa.so)
[ -f "${plugin%/*}/include/sroagsa-gsa.h" ]
[ -n "$(find root -name 'sroagsa*.pc')" ]
[ "$(count_transformations "$GCC" -O2 -S -iplugindir="${plugin%/*}" -fplugin=sroagsa \
  "$TOP/examples/checksum.c")" -gt 0 ]

make_plugin uninstall DESTDIR="$PWD/root"
[ -z "$(find root -type f)" ]
