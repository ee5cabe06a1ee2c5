// A byte shared by a _Bool, a narrow bit-field and a full byte must keep all eight bits.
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

union slot { _Bool flag; struct { uint8_t low : 3; } bits; uint8_t byte; };
struct tagged { uint8_t kind; union slot s; };

OPAQUE int move(struct tagged *to, const struct tagged *from)
{
    struct tagged t = *from;
    int r = 0;
    if (t.kind == 0) {
        t.s.flag = !t.s.flag;
        r = t.s.flag;
    }
    *to = t;
    return r;
}

OPAQUE unsigned patch(uint8_t v, int narrow)
{
    union slot s;
    s.byte = v;
    if (narrow)
        s.bits.low = 5;
    union slot t = s;
    return narrow ? t.bits.low : t.byte;
}

int main(void)
{
    struct tagged a = { 1, { .byte = 0xfe } }, b;
    move(&b, &a);
    CHECK(b.s.byte == 0xfe);
    a.kind = 0, a.s.flag = 0;
    CHECK(move(&b, &a) == 1 && b.s.flag);
    CHECK(patch(0xfa, 0) == 0xfa && patch(0xfa, 1) == 5);
    return 0;
}
