#!/bin/bash
# Under LTO the arguments of a file apply to its functions at the link, also
# where they are inlined, and leave other functions alone.
# shellcheck source=support/script.sh
. "$TOP/testsuite/plugin.dg/support/script.sh"

arg_prefix=-fplugin-arg-sroagsa

# Only passes at the link transform this: the index and the branch.
cat >body.h <<'END'
#define BODY(salt) \
  { \
    unsigned char lanes[4] = { n, n >> 3, n >> 7, salt }; \
    lanes[data[0] & 3] = 5; \
    unsigned low = lanes[data[1] & 3], high = n; \
    for (unsigned i = 0; i < n; i++) \
      if (data[i] < data[n]) \
        data[i] = low++; \
      else \
        data[i] = high--; \
    return low ^ high; \
  }
END
cat >callee.c <<'END'
#include "body.h"
ATTRIBUTES unsigned callee (unsigned *data, unsigned n) BODY (1)
END
cat >caller.c <<'END'
#include "body.h"
unsigned callee (unsigned *, unsigned);
__attribute__ ((flatten)) unsigned caller (unsigned *data, unsigned n) { return callee (data, n) + 1; }
unsigned unrelated (unsigned *data, unsigned n) BODY (2)
END

# Compile the file $1 with the plugin arguments in the words of $2, and $3...
compile_file () {
  local arguments
  read -ra arguments <<<"$2"
  cc -O2 -fPIC -flto -c "$1" "${arguments[@]/#/$arg_prefix-}" "${@:3}"
}

# Link with the flags $@, and print FUNCTION:TRANSFORMATION for each change.
# Selects are listed as "select" also where they are chosen at run time.
link_objects () {
  rm -rf dumps
  mkdir dumps
  cc -O2 -flto -shared callee.o caller.o -dumpdir dumps/ -fdump-tree-{sroa,gsalower}-details "$@"
  awk '/^;; Function/ { name = $3 } /^Transformation/ { sub ("adaptive", "select"); print name ":" $3 }' < <(find dumps -name '*t.*' -exec cat {} +) |
    grep -E ':(index|select)$' | sort -u | xargs || true
}

expect_equal () {
  [ "$1" = "$2" ] || { echo "got '$1', expected '$2'"; return 1; }
}

unrelated='unrelated:index unrelated:select'
compile_file caller.c ''
for function in callee caller; do
  attributes='visibility ("hidden")'
  [ $function = caller ] || attributes+=', noipa'
  while IFS='|' read -r arguments expected; do
    compile_file callee.c "$arguments" -DATTRIBUTES="__attribute__ (($attributes))"
    expect_equal "$(link_objects)" "${expected//F/$function}${expected:+ }$unrelated"
  done <<'END'
|F:index F:select
sroa=0|F:select
sroa=0 sroa=1|F:index F:select
gsa-lower=none|F:index
disable=pack,index disable=select|
limit=0|
END
done

# The caller's arguments apply to what is inlined into it.
compile_file callee.c 'gsa-lower=all' -DATTRIBUTES='__attribute__ ((visibility ("hidden")))'
compile_file caller.c 'gsa-lower=none'
expect_equal "$(link_objects)" 'caller:index unrelated:index'

# Both files define this inline function, so the caller does not inherit the
# arguments of the copy that the linker keeps.
cat >inline.h <<'END'
#include "body.h"
inline __attribute__ ((visibility ("hidden"))) unsigned shared (unsigned *data, unsigned n) BODY (3)
END
for name in callee caller; do
  echo "extern \"C\" unsigned $name (unsigned *data, unsigned n) { return shared (data, n); }" >$name.cc
done
compile_file callee.cc sroa=0 -include inline.h -O3 -fno-early-inlining -Wno-narrowing
compile_file caller.cc '' -include inline.h -O3 -fno-early-inlining -Wno-narrowing
expect_equal "$(link_objects)" 'callee:select caller:index caller:select'

# An argument that transforms more stays too, and the link's own still apply.
compile_file caller.c '' -Os
compile_file callee.c 'sroa=1 gsa-lower=all' -Os -DATTRIBUTES='__attribute__ ((noipa))'
expect_equal "$(link_objects $arg_prefix-sroa=0)" 'callee:select'
expect_equal "$(link_objects $arg_prefix-sroa=0 -flto-partition=none)" 'callee:select'
expect_equal "$(link_objects $arg_prefix-sroa=0 $arg_prefix-gsa-lower=none)" ''

# The objects still link without the plugin.
"$GCC" -O2 -flto -Werror -shared callee.o caller.o

# The plugin inlines a call only if the arguments of both files allow it.
echo 'HELPER (helper)' >callee.c
echo 'void helper (struct state *, unsigned); CALLER (caller, helper, )' >caller.c
flags=(-include "$TOP/testsuite/sroa.dg/large-helper.h" -fno-semantic-interposition)
while IFS='|' read -r callee_arguments caller_arguments expected; do
  compile_file callee.c "$callee_arguments" "${flags[@]}"
  compile_file caller.c "$caller_arguments" "${flags[@]}"
  cc -O2 -flto -shared callee.o caller.o -fopt-info-optimized 2>remarks.txt
  expect_equal "$(grep -c "^caller.c:1:.*inlined 'helper.*' to" remarks.txt || true)" "$expected"
done <<'END'
disable=index|gsa-lower=none|2
disable=inline||0
|sroa=0|0
END
