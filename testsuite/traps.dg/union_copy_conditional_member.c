// A union is copied whole, and on a path that is not taken it is copied as a member with padding.
// The bytes of the other member that lie in that padding must survive.
// { dg-do run }
#include <stdint.h>

struct timeout_event { uint8_t kind; double seconds; };
struct key_event { uint8_t kind, modifiers; uint16_t scan_code; uint32_t code_point; uint64_t timestamp; };
union event { struct timeout_event timeout; struct key_event key; };

__attribute__((noipa)) static void forward_events(union event *output, const union event *input, int event_count, int timeout_index)
{
    for (int i = 0; i < event_count; i++) {
        union event received = input[i], pending = received;
        if (i == timeout_index)
            pending.timeout = received.timeout;
        output[i] = pending;
    }
}

int main(void)
{
    union event input[2] = { { .key = { 1, 0x41, 0x1234, 0x10ffff, 99 } }, { .timeout = { 2, 0.5 } } }, output[2] = {};
    forward_events(output, input, 2, 1);
    return !(output[0].key.modifiers == 0x41 && output[0].key.scan_code == 0x1234 && output[0].key.code_point == 0x10ffff
             && output[0].key.timestamp == 99 && output[1].timeout.seconds == 0.5);
}
