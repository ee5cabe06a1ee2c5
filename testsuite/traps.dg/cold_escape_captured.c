// Callees that keep a pointer, cast away const, return the pointer or step to the enclosing struct.
// { dg-do run }
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <stddef.h>

#ifdef __clang__
#define OPAQUE __attribute__((noinline))
#else
#define OPAQUE __attribute__((noipa))
#endif
#define CHECK(c) ((c) ? (void)0 : abort())

struct state { int count; int buf[4]; int total; };
static struct state *kept;
OPAQUE __attribute__((cold)) void keep(const struct state *s) { kept = (struct state *)s; }
OPAQUE void tick(void) { if (kept) kept->total += kept->count; }
OPAQUE __attribute__((pure)) int *field_of(struct state *s) { return &s->total; }
OPAQUE void via_member(int (*buf)[4]) { ((struct state *)((char *)buf - offsetof(struct state, buf)))->count += 100; }

OPAQUE int captured(int n)
{
    struct state s = { 0, { 0 }, 0 };
    for (int i = 0; i < n; i++) {
        s.count++;
        if (__builtin_expect(i == 2, 0))
            keep(&s);
        tick();
    }
    kept = NULL;
    return s.total;
}

OPAQUE int returned(int v)
{
    struct state s = { 1, { 0 }, 2 };
    int *p = field_of(&s);
    s.total = v;
    *p += 1;
    return s.total;
}

OPAQUE int enclosing(int v)
{
    struct state s = { v, { 0 }, 0 };
    s.count++;
    via_member(&s.buf);
    return s.count;
}

int main(void)
{
    CHECK(captured(5) == 12 && returned(40) == 41 && enclosing(1) == 102);
    return 0;
}
