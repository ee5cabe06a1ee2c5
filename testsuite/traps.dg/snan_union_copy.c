// Integer payloads that look like signalling NaNs must survive union copies; bites with -mfpmath=387.
// { dg-do run }
// { dg-additional-options "-mfpmath=387" { target { x86_64-*-* && lp64 } } }
// { dg-gcc-may-miscompile "GCC copies the union through an x87 register" }
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#ifdef __clang__
#define OPAQUE __attribute__((noinline))
#else
#define OPAQUE __attribute__((noipa))
#endif
#define CHECK(c) ((c) ? (void)0 : abort())

struct number { int is_real; union { double d; uint64_t u; } v; union { float f; uint32_t u; } w; };
static volatile double sink;

OPAQUE void move(struct number *to, const struct number *from, int count)
{
    struct number n = *from;
    for (int i = 0; i < count; i++)
        if (n.is_real) {
            n.v.d = n.v.d * 2 + 1;
            n.w.f = n.w.f * 2 + 1;
            sink = n.v.d + n.w.f;
        }
    *to = n;
}

int main(void)
{
    struct number a = { 0, { .u = 0x7ff0000000000123ull }, { .u = 0xff800001u } }, b;
    move(&b, &a, 3);
    CHECK(b.v.u == 0x7ff0000000000123ull && b.w.u == 0xff800001u);
    return 0;
}
