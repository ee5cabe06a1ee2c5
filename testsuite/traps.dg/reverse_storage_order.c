// Big-endian scalar storage order on a local; compilers without the attribute skip the test.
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

#if defined __GNUC__ && !defined __clang__
#pragma GCC diagnostic ignored "-Wscalar-storage-order"
struct __attribute__((scalar_storage_order("big-endian"))) wire { uint16_t port; uint16_t pair[2]; uint16_t ver : 4, len : 12; uint32_t addr; float gain; };

OPAQUE uint32_t edit(uint8_t *p)
{
    struct wire w;
    memcpy(&w, p, sizeof w);
    struct wire x = w;
    x.port++;
    x.pair[1] = x.pair[0];
    x.len += 0x101;
    x.gain *= 2;
    memcpy(p, &x, sizeof x);
    return x.addr + x.ver;
}

int main(void)
{
    uint8_t p[16] = { 0x12, 0xff, 1, 2, 3, 4, 0x40, 0x10, 0xa, 0xb, 0xc, 0xd, 0x3f, 0x80, 0, 0 };
    static const uint8_t want[16] = { 0x13, 0, 1, 2, 1, 2, 0x41, 0x11, 0xa, 0xb, 0xc, 0xd, 0x40, 0, 0, 0 };
    CHECK(edit(p) == 0x0a0b0c11);
    CHECK(memcmp(p, want, 16) == 0);
    return 0;
}
#else
int main(void) { return 0; }
#endif
