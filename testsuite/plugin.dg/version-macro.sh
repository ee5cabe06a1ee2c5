#!/bin/bash
# __SROAGSA__ is defined wherever the source is preprocessed with the plugin.
# shellcheck source=support/script.sh
. "$TOP/testsuite/plugin.dg/support/script.sh"

IFS=. read -r major minor patch < <(sed -n 's/^Version: //p' "$(dirname "$PLUGIN")/sroagsa.pc")
expected=$((major * 10000 + minor * 100 + patch))
cat >source.c <<END
#if __SROAGSA__ != $expected || __LINE__ != 1
#error unexpected __SROAGSA__
#endif
int version = __SROAGSA__;
END

expect_failure 'unexpected __SROAGSA__' "$GCC" -c source.c
for compiler in cc cxx; do
  for flags in '' -save-temps -g3 -Wunused-macros '-save-temps -fdirectives-only'; do
    # shellcheck disable=SC2086
    $compiler -Werror $flags -c source.c
  done
  $compiler -E source.c | grep -x "int version = $expected;"
  $compiler -E -dM source.c | grep -x "#define __SROAGSA__ $expected"
done

# A header that was precompiled without the macro is not used with it.
printf '#ifdef __SROAGSA__\n#endif\n' >header.h
"$GCC" header.h
cc -Winvalid-pch -include header.h -c source.c 2>&1 | grep 'not used.*__SROAGSA__'

cc header.h
cc -Werror -Winvalid-pch -include header.h -c source.c

require_programs ccache "$GFORTRAN"
unset CCACHE_DISABLE # DejaGnu sets it.
export CCACHE_DIR=$PWD/cache
CCACHE_NODIRECT=1 ccache "$GCC" -fplugin="$PLUGIN" -c source.c
ccache --print-stats | grep -x $'cache_miss\t1'

[ "$("$GFORTRAN" -dumpfullversion)" = "$("$GCC" -dumpfullversion)" ] ||
  skip_test "$GFORTRAN and $GCC differ in version; set GFORTRAN"
echo 'print *, __SROAGSA__' >source.F90
"$GFORTRAN" -fplugin="$PLUGIN" -E source.F90 | grep -x "print \*, $expected"
