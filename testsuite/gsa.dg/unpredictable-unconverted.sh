#!/bin/bash
# A stated probability of 0.5 on a branch that cannot be converted leaves the
# assembly equal to that of plain GCC.
# shellcheck source=support/script.sh
. "$TOP/testsuite/gsa.dg/support/script.sh"

cat >hint.c <<'END'
void report (int);

void
report_matches (const int *values, int count)
{
  for (int i = 0; __builtin_expect_with_probability (i < count, 1, 0.5); i++)
    if (__builtin_expect_with_probability (values[i] == 3, 1, 0.5))
      report (i);
}
END
$GCC -O2 -S hint.c -o plain.s
$GCC -O2 -S hint.c -o plugin.s -fplugin="$PLUGIN"
cmp plain.s plugin.s
