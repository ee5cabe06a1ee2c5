#!/bin/sh
# Each variable gets one remark for each final outcome, under its own name.
set -eu

cat >remarks.c <<'END'
void use (const char *);
int whole (int a) { struct { int x, y; } gone = { a, 2 }; return gone.x + gone.y; }
int part (const char *p)
{
  struct { int count; char text[64]; } half;
  for (half.count = 0; *p; half.count++)
    half.text[half.count & 63] = *p++;
  return half.text[half.count / 2];
}
void kept (void) { char name[9] = "name"; use (name); }
END

$GCC -O2 -fplugin="$PLUGIN" -fopt-info-optimized-missed -S remarks.c 2>&1 |
  grep -E "'(gone|half|name)'" | sed 's/^remarks.c:\([0-9]*\):[0-9]*:/\1:/' >actual

diff - actual <<'END'
2: optimized: replaced 'gone' by 2 scalars
5: optimized: split 'half' into memory and 1 scalar
5: missed: 'half' also stays in memory: it is accessed at a run-time offset at line 7
10: missed: 'name' stays in memory: its address goes to 'use' at line 10
END
