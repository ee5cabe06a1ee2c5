#!/bin/bash
# gsa-function, gsa-main-file and gsa-memory select what is exported.
# shellcheck source=support/script.sh
. "$TOP/testsuite/gsa.dg/support/script.sh"

echo 'inline int included (int a) { return a ? 2 : 3; }' >included.h
cat >main.cc <<'END'
#include "included.h"
#define DEFINE(name) int name (int a) { return included (a); }
DEFINE (parse_one)
#line 1 "generated.y"
DEFINE (parse_two)
struct table { int operator[] (int); int *slot; };
int table::operator[] (int a) { if (a) *slot = 1; return a; }
END

# Print the functions that the arguments select, which all formats agree on.
list_functions () {
  cxx -S main.cc $arg_prefix-gsa-{json,smt,dot} "${@/#/$arg_prefix-}"
  local count
  count=$(grep -c '^ {"name"' main.cc.gsa.json || true)
  [ "$(grep -c '^; {"function"' main.cc.gsa.smt2)" = "$count" ] &&
    [ "$(grep -c '^digraph' main.cc.gsa.dot)" = "$count" ] &&
    sed -n 's/^ {"name": "\([^"]*\)".*/\1/p' main.cc.gsa.json | LC_ALL=C sort | xargs
}

[ "$(list_functions)" = 'included parse_one parse_two table::operator[]' ]
[ "$(list_functions gsa-main-file)" = 'parse_one parse_two table::operator[]' ]
[ "$(list_functions 'gsa-function=parse_*')" = 'parse_one parse_two' ]
[ "$(list_functions 'gsa-function=table::operator[]' gsa-function=_Z8includedi)" \
  = 'included table::operator[]' ]
[ "$(list_functions gsa-function=included gsa-main-file)" = '' ]

cxx -S main.cc $arg_prefix-gsa-{json,dot} -fdump-tree-gsa=shown.dump
grep 'MEM_.* = gamma' shown.dump
grep 'MEM_.* = gamma' main.cc.gsa.dot
grep '"virtual": true' main.cc.gsa.json
cxx -S main.cc $arg_prefix-gsa-{json,dot,memory=0} -fdump-tree-gsa=hidden.dump
grep ' = gamma' hidden.dump
[ "$(cat hidden.dump main.cc.gsa.{dot,json} | grep -c 'MEM_.* = gamma\|"virtual": true')" = 0 ]
