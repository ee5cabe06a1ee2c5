// Loads through a selected pointer must not be hoisted above a store or onto a null or absent target.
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

struct pt { int x, y; };

OPAQUE int store_between(int c, int v)
{
    struct pt a = { 1, 2 }, b = { 3, 4 };
    struct pt *p = c ? &a : &b;
    a.x = v;
    p->y += 10;
    b.x = p->x + 1;
    return p->x * 10000 + a.y * 100 + b.y;
}

OPAQUE int maybe_null(const struct pt *outer, int use_outer, int read)
{
    struct pt fallback = { 5, 6 };
    const struct pt *p = use_outer ? outer : &fallback;
    return read ? p->y : -1;
}

OPAQUE int identity(int c, int d)
{
    struct pt a = { 1, 1 }, b = { 1, 1 };
    struct pt *p = c ? &a : &b, *q = d ? &a : &b;
    p->x = 9;
    return (p == q) * 100 + q->x;
}

int main(void)
{
    struct pt o = { 7, 8 };
    CHECK(store_between(1, 7) == 71204 && store_between(0, 7) == 40214);
    CHECK(maybe_null(NULL, 1, 0) == -1 && maybe_null(NULL, 0, 1) == 6 && maybe_null(&o, 1, 1) == 8);
    CHECK(identity(1, 1) == 109 && identity(0, 1) == 1 && identity(0, 0) == 109);
    return 0;
}
