#!/bin/bash
# A missed remark names one cause, and its file if that is not the variable's.
# A transformed temporary has a remark too.
# shellcheck source=support/script.sh
. "$TOP/testsuite/plugin.dg/support/script.sh"

cat >'other fïle.h' <<'END'
void consume (void *);
static inline void forward (void *pointer) { consume (pointer); }
END
cat >causes.c <<'END'
#include "other fïle.h"
struct pair { int x, y; };
struct large { long words[40]; };
struct __attribute__ ((scalar_storage_order ("big-endian"))) big { int x; };
struct __attribute__ ((scalar_storage_order ("little-endian"))) little { int x; };
struct large exchange (struct large);
int returns_twice (void) __attribute__ ((returns_twice));
void f1 (void) { struct pair inlined; forward (&inlined); }
int f2 (int x) { struct pair cast = { x }; return *(volatile int *) &cast.y; }
int f3 (int x) { struct pair operand = { x }; asm ("" : "+m" (operand)); return operand.y; }
void f4 (void) { struct { volatile int x; } qualified; consume (&qualified); }
void f5 (void) { struct { _Atomic int x; } member; consume (&member); }
void f6 (void) { _Atomic int scalar; consume (&scalar); }
void f7 (void) { struct { struct big a; struct little b; } reversed; consume (&reversed); }
void f8 (void) { struct pair saved; returns_twice (); consume (&saved); }
void f9 (long x) { struct large argument = { x }; exchange (argument); }
long f10 (struct large *in, long *out) { struct large result = exchange (*in); return result.words[3]; }
END
cc -O2 -w -S causes.c -fopt-info-missed=missed.txt
sed -n 's/.*missed: \(.*\) stays in memory:/\1/p' missed.txt | sed "s/' also/'/" >actual.txt
diff - actual.txt <<'END'
'inlined' its address goes to 'consume' at line 2 of other fïle.h
'cast' an access is volatile at line 9
'operand' it is a memory operand of an asm at line 10
'qualified' it has a volatile member
'member' it has an atomic member
'scalar' it is atomic
'reversed' it has reverse storage order
'saved' the function has a call that returns twice, like setjmp
'argument' it is passed in memory at line 16
'result' it receives a call's result in memory at line 17
END

cat >temporary.cc <<'END'
struct pair { int x, y; int get_sum () const { return x + y; } };
int add (int x, int y)
{
  return pair { x, y }.get_sum ();
}
END
cxx -O2 -S temporary.cc -fopt-info-optimized 2>&1 | grep "^temporary.cc:4:.*replaced '<temporary>'"
