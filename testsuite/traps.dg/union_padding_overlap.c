// One union member keeps data where another has padding; whole-union copies must carry it.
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

struct sparse { uint8_t tag; _Alignas(8) uint64_t wide; };
struct dense { uint8_t tag, a; uint16_t b; uint32_t c; uint64_t d; };
union event { struct sparse s; struct dense d; };
static union event queue[2];

OPAQUE void relay(union event *to, const union event *from, int bump)
{
    union event e = *from;
    union event copy = e;
    if (bump) {
        struct sparse s = copy.s;
        s.wide++;
        copy.s = s;
    }
    *to = copy;
}

OPAQUE union event build(uint32_t c)
{
    union event e;
    e.d = (struct dense){ 1, 2, 3, c, 5 };
    union event r = e;
    return r;
}

int main(void)
{
    queue[0] = build(0xdeadbeef);
    relay(&queue[1], &queue[0], 0);
    CHECK(queue[1].d.a == 2 && queue[1].d.b == 3 && queue[1].d.c == 0xdeadbeef && queue[1].d.d == 5);
    relay(&queue[1], &queue[0], 1);
    CHECK(queue[1].s.tag == 1 && queue[1].s.wide == 6);
    return 0;
}
