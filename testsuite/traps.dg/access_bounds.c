// Odd-sized copies at a page end must not be widened, and a zero-length copy must touch nothing.
// { dg-do run }
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#ifdef __clang__
#define OPAQUE __attribute__((noinline))
#else
#define OPAQUE __attribute__((noipa))
#endif
#define CHECK(c) ((c) ? (void)0 : abort())

struct rgb { uint8_t r, g, b; };
struct seven { uint8_t v[7]; };

OPAQUE uint64_t load_tail(const uint8_t *p, size_t len) { uint64_t v = 0; memcpy(&v, p, len); return v; }
OPAQUE uint64_t load_six(const uint8_t *p) { uint64_t v = 0; memcpy(&v, p, 6); return v; }
OPAQUE struct rgb darken(struct rgb *p) { struct rgb c = *p; c.g >>= 1; *p = c; return c; }
OPAQUE struct seven fetch(const struct seven *p) { struct seven s = *p; s.v[6]++; return s; }
OPAQUE int guarded_index(unsigned i) { int a[3] = { 4, 5, 6 }; if (i < 3) a[i] = 0; return a[0] + a[1] + a[2]; }

int main(void)
{
    size_t page = (size_t)sysconf(_SC_PAGESIZE);
    uint8_t *m = mmap(NULL, 2 * page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    CHECK(m != MAP_FAILED && mprotect(m + page, page, PROT_NONE) == 0);
    uint8_t *end = m + page;
    memset(end - 8, 0x10, 8);
    for (size_t len = 0; len <= 8; len++)
        CHECK((size_t)__builtin_popcountll(load_tail(end - len, len)) == len);
    CHECK(__builtin_popcountll(load_six(end - 6)) == 6);
    CHECK(fetch((const struct seven *)(end - 7)).v[6] == 0x11);
    CHECK(darken((struct rgb *)(end - 3)).g == 8 && end[-4] == 0x10 && end[-1] == 0x10);
    CHECK(guarded_index(1) == 10 && guarded_index(67) == 15);
    return 0;
}
