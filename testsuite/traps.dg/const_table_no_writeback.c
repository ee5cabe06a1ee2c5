// A constant aggregate is read as a whole and through another type. It is in read-only memory,
// so writing its scalar replacements back to it faults.
// { dg-do run }
#include <stdint.h>
#include <string.h>

struct calibration { float gain; uint32_t offset; uint16_t limits[2]; };
static const struct calibration defaults = { 2.0f, 77, { 3, 900 } };

__attribute__((noipa)) static uint32_t sum_limits(struct calibration value) { return value.limits[0] + value.limits[1]; }
__attribute__((noipa)) static uint32_t get_offset(const struct calibration *value) { return value->offset; }

static inline uint64_t read_leading_bits(const struct calibration value)
{
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits + sum_limits(value);
}

__attribute__((noipa)) static uint64_t combine_defaults(int repeat_count)
{
    const struct calibration local = { 2.0f, 77, { 3, 900 } };
    uint64_t total = 0;
    for (int i = 0; i < repeat_count; i++) {
        const struct calibration *chosen = i & 1 ? &defaults : &local;
        total += read_leading_bits(*chosen) + chosen->limits[i & 1];
        if (i == 2)
            total += get_offset(chosen) + get_offset(&defaults);
    }
    return total;
}

int main(void)
{
    uint64_t bits;
    memcpy(&bits, &defaults, sizeof bits);
    return combine_defaults(4) != 4 * (bits + 903) + 2 * 903 + 2 * 77;
}
