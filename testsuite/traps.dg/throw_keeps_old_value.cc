// A throwing call that assigns an aggregate, and a callee that writes through a reference and then throws.
// { dg-do run }
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#ifdef __clang__
#define OPAQUE __attribute__((noinline))
#else
#define OPAQUE __attribute__((noipa))
#endif
#define CHECK(c) ((c) ? (void)0 : abort())

struct Small { int a; short b; char c; };
struct Large { long v[5]; };
OPAQUE Small small(int k) { if (k < 0) throw k; return {k, 2, 3}; }
OPAQUE Large large(int k) { if (k < 0) throw k; return {{k, k, k, k, k}}; }
OPAQUE void scribble(Small &s) { s.b = (short)(s.a + 40); throw 1; }
static int observed;
struct Guard { Small &s; ~Guard() { observed = s.a + s.b; } };

OPAQUE long assign(int k)
{
    Small s{7, 8, 9};
    Large l{{1, 2, 3, 4, 5}};
    try {
        s.a++;
        s = small(k);
        l.v[4] = 50;
        l = large(k - 1);
    } catch (int) {
        return -(s.a + s.b + s.c + l.v[4]);
    }
    return s.a + l.v[4];
}

OPAQUE int unwind(int n)
{
    Small s{0, 0, 0};
    try {
        Guard g{s};
        for (int i = 0; i < n; i++)
            if (++s.a == 5)
                scribble(s);
    } catch (int) {
        return s.b;
    }
    return -1;
}

int main()
{
    CHECK(assign(-1) == -30 && assign(0) == -55 && assign(4) == 7);
    CHECK(unwind(9) == 45 && observed == 50);
    return 0;
}
