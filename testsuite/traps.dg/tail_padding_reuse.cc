// A derived member lives in its base's tail padding; assigning the base must leave it alone.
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

struct Base { Base(long a, char b) : a(a), b(b) {} long a; char b; };
struct Derived : Base { Derived(long a, char b, char c, short d) : Base(a, b), c(c), d(d) {} char c; short d; };

OPAQUE int local(const Base &from, char c)
{
    Derived x(1, 2, c, 400);
    static_cast<Base &>(x) = from;
    Derived y = x;
    return (int)y.a + y.b + y.c + y.d;
}

OPAQUE void through(Base &to, long a)
{
    Base t(a, 5);
    t.b++;
    to = t;
}

int main()
{
    Derived other(10, 20, 99, 999);
    CHECK(local(other, 3) == 433);
    through(other, 7);
    CHECK(other.a == 7 && other.b == 6 && other.c == 99 && other.d == 999);
    return 0;
}
