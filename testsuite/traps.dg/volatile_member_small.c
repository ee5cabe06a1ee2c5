// A volatile member of a register-sized struct must stay in memory across longjmp.
// { dg-do run }
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <setjmp.h>

#ifdef __clang__
#define OPAQUE __attribute__((noinline))
#else
#define OPAQUE __attribute__((noipa))
#endif
#define CHECK(c) ((c) ? (void)0 : abort())

static jmp_buf env;
struct progress { int fixed; volatile int step; };
struct pair { long a, b; };
OPAQUE void fail(void) { longjmp(env, 1); }
OPAQUE struct pair make(long a, int bail) { if (bail) fail(); return (struct pair){ a, a + 1 }; }

OPAQUE long attempt(int v)
{
    struct progress p = { v, 0 };
    volatile struct pair seen = { 1, 2 };
    struct pair before = make(v, 0);
    if (setjmp(env))
        return p.step * 1000 + seen.b * 100 + before.b;
    p.step = 1;
    seen.b = 7;
    struct pair got = make(3, 0);
    p.step = (int)got.b;
    got = make(got.a, 1);
    p.step = (int)got.a;
    return -1;
}

int main(void)
{
    CHECK(attempt(8) == 4709);
    return 0;
}
