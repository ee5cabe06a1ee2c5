#!/bin/bash
# With -Werror, sroagsa_registers stops a build just if the variable stays in
# memory: in C, in C++, and at link time.
# shellcheck source=support/script.sh
. "$TOP/testsuite/plugin.dg/support/script.sh"

cat >guard.c <<'END'
#include <stdio.h>
struct pair { int a, b; };
int main (int argc, char **argv)
{
  struct pair hot __attribute__ ((sroagsa_registers)) = { argc, 2 };
#ifdef ESCAPES
  fread (&hot, sizeof hot, 1, stdin) || puts ("none");
#endif
  return hot.a * hot.b;
}
END

for flag_set in '-x c' '-x c++' '-x c -flto' '-x c++ -flto'; do
  # shellcheck disable=SC2206
  command=(cxx -O2 -Werror $flag_set guard.c)
  "${command[@]}"
  expect_failure 'guard.c:5:.*hot.*fread' "${command[@]}" -DESCAPES
done
