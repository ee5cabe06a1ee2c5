#!/bin/bash
# The code depends on neither addresses, garbage collection, dumps nor -g.
# shellcheck source=support/script.sh
. "$TOP/testsuite/plugin.dg/support/script.sh"

python3 "$TOP/testsuite/tools/fuzz.py" --print -n 8 >many.c
flags=(-O2 -w -Wno-psabi -S many.c)

cc "${flags[@]}" -o first.s
MALLOC_PERTURB_=165 MALLOC_MMAP_THRESHOLD_=4096 cc "${flags[@]}" -o again.s
cmp first.s again.s
cc "${flags[@]}" -fno-checking --param ggc-min-expand=0 \
  --param ggc-min-heapsize=0 -o collected.s
cmp first.s collected.s
cc "${flags[@]}" -fopt-info-all=remarks -o explained.s \
  -fdump-tree-{sroa-details,gsalower-details,gsa}
cmp first.s explained.s
cc "${flags[@]}" -g -fcompare-debug
