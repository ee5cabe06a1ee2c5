#!/bin/bash
# Code and attributes that come from a precompiled header are treated alike.
# shellcheck source=support/script.sh
. "$TOP/testsuite/plugin.dg/support/script.sh"

cat >header.h <<END
#include "$TOP/testsuite/plugin.dg/support/splits.h"
MARK inline unsigned long long mix (unsigned long long x) { SPLITS (x); }
END
cat >user.cc <<'END'
#include "header.h"
unsigned long long user (unsigned long long x) { return mix (x); }
END

count_with_attribute () {
  local flags=(-O2 -fno-tree-sra -fno-tree-fre -DMARK="$1")
  cxx "${flags[@]}" -x c++-header header.h
  count_transformations cxx "${flags[@]}" -H -S user.cc 2>included
  grep -q '^! header.h.gch' included
}

[ "$(count_with_attribute '')" -gt 0 ]
[ "$(count_with_attribute '__attribute__((no_sroagsa))')" = 0 ]
