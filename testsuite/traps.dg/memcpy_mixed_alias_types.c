// Bytes are copied with memcpy from an object of one type through a local of another type.
// The scalarised loads and stores must keep the alias-everything type of memcpy.
// { dg-do run }
#include <stdint.h>
#include <string.h>

struct word_pair { uint64_t words[2]; };

__attribute__((noipa)) static uint32_t rotate_block(float *samples, uint32_t *counters, void *source, void *target)
{
    struct word_pair block;
    samples[1] = 1.0f;
    counters[3] = 7;
    memcpy(&block, source, sizeof block);
    samples[1] = 2.0f;
    block.words[1] ^= block.words[0];
    memcpy(target, &block, sizeof block);
    return counters[3];
}

int main(void)
{
    float samples[4] = {};
    uint32_t counters[4] = {};
    return rotate_block(samples, counters, samples, counters) != 0x3f800000 || samples[1] != 2.0f;
}
