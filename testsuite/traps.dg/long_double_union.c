// A union with a long double member has sixteen live bytes although the float format covers ten.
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

union cell { long double real; uint8_t raw[16]; uint64_t q[2]; };
static volatile long double sink;

OPAQUE void move(union cell *to, const union cell *from, int is_real)
{
    union cell c = *from;
    if (is_real)
        c.real = c.real * 2;
    union cell d = c;
    if (is_real)
        sink = d.real;
    *to = d;
}

int main(void)
{
    union cell a, b;
    for (int i = 0; i < 16; i++)
        a.raw[i] = (uint8_t)(0x11 * i + 1), b.raw[i] = 0;
    move(&b, &a, 0);
    CHECK(memcmp(a.raw, b.raw, 16) == 0);
    a.real = 1.5L;
    move(&b, &a, 1);
    CHECK(b.real == 3.0L);
    return 0;
}
