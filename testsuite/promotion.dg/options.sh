#!/bin/bash
# The options and attributes that turn loop promotion off leave GCC's own code.
# shellcheck source=../plugin.dg/support/script.sh
. "$TOP/testsuite/plugin.dg/support/script.sh"

cat >loop.c <<'END'
struct state { unsigned sum; };
ATTRIBUTE void fill (struct state *s, char *out, int n)
{
  for (int i = 0; i < n; i++)
    out[i] = s->sum *= 3;
}
END

# Succeed if the plugin changes the code.  $1 has GCC's flags, $2 the plugin's.
changes_code () {
  "$GCC" -DATTRIBUTE= "$1" -S loop.c -o plain.s
  cc -DATTRIBUTE="${attribute-}" "$1" ${2:+"-fplugin-arg-sroagsa-$2"} -S loop.c -o plugin.s \
    || exit
  ! cmp -s plain.s plugin.s
}

expect_plain_code () {
  if changes_code "$@"; then
    echo "the code changed with: $* ${attribute-}"
    exit 1
  fi
}

changes_code -O2
changes_code -O3
expect_plain_code -O1
expect_plain_code -Os
expect_plain_code -O2 disable=loop-promotion
expect_plain_code -O2 limit=0
expect_plain_code -O2 sroa=0
attribute='[[gnu::no_sroagsa]]' expect_plain_code -O2
