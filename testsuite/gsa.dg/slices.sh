#!/bin/bash
# Every input that can change a result is reachable from its gate, and no other.
# shellcheck source=support/script.sh
. "$TOP/testsuite/gsa.dg/support/script.sh"

cat >loops.c <<'END'
int contains (const int *a, int n, int key, int unused)
{
  for (int i = 0; i < n; i++) if (a[i] == key) return 1;
  return 0;
}
int inner_exit (int rows, int columns, int stop, int unused)
{
  int j = 0;
  for (int i = 0; i < rows; i++)
    { for (j = 0; j < columns; j++) if (j == stop) break; if (j == 5) return 1; }
  return 0;
}
int two_loops (int c, int n, int m, int x, int y, int unused)
{
  int r = 0;
  if (c) { for (int i = 0; i < n; i++) if (i == x) { r = 1; break; } }
  else { for (int i = 0; i < m; i++) if (i == y) { r = 2; break; } }
  return r;
}
int in_memory (int *counter, int n, int unused)
{
  for (int i = 0; i < n; i++) ++*counter;
  return *counter;
}
int unrelated_loop (int a, int unused)
{
  for (int i = 0; i < unused; i++) ;
  return a;
}
END

for thinned in 0 1; do
  cc -S loops.c $arg_prefix-gsa-json $arg_prefix-gsa-thinned=$thinned
  python3 "$TOP/examples/slice.py" loops.c.gsa.json '*' | grep parameters: | sort >actual
  diff -u - actual <<END
contains: parameters: a, n, key
in_memory: parameters: counter, n
inner_exit: parameters: rows, columns, stop
two_loops: parameters: c, n, m, x, y
unrelated_loop: parameters: a
END
done
expect_failure "no function that matches 'absent'" \
  python3 "$TOP/examples/slice.py" loops.c.gsa.json absent
