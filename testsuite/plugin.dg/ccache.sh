#!/bin/bash
# Given its absolute path, ccache notices that the plugin has been rebuilt.
# shellcheck source=support/script.sh
. "$TOP/testsuite/plugin.dg/support/script.sh"
require_programs ccache

unset CCACHE_DISABLE # DejaGnu sets it.
export CCACHE_DIR=$PWD/cache
count_cache_misses () {
  ccache "$GCC" -O2 -fplugin="$PWD/sroagsa.so" -c "$example"
  ccache --print-stats | sed -n 's/^cache_miss\t//p'
}

cp "$PLUGIN" .
[ "$(count_cache_misses)" = 1 ]
[ "$(count_cache_misses)" = 1 ]
echo rebuilt >>sroagsa.so
[ "$(count_cache_misses)" = 2 ]
