#!/bin/bash
# Only blocks that the entry reaches are tracked; others depend on nothing.
# shellcheck source=support/script.sh
. "$TOP/testsuite/gsa.dg/support/script.sh"

build_client "$test_directory/plugins/queries.cc" queries.so
echo 'int f (int a) { int x = 2; if (a) x = 1; return x; }' >one.c
cc -fplugin=./queries.so -S one.c | sed 's/_[0-9]*//g' >actual
diff -u - actual <<END
no function: 1
branch: tracked 1, index 1, reaches the exit 1, depends on
arm: tracked 1, index 2, reaches the exit 1, depends on 1
orphan: tracked 0, index -1, reaches the exit 0, depends on
guard 0, only way 1, same gate 1, dominators left 0
entry to arm: if true
entry to join: always
arm to join: none
entry to orphan: none
branch to its second edge: if false
arm to its edge: always
Thinned gates: 1, lowerable: 1, opaque: 0
bb4:
  x = gamma (a(D) != 0 @1 ? x : x)  [lowerable]

END
