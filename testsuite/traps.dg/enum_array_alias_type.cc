// Arrays of an enumeration and of its underlying type are initialised from equal constants.
// Scalarised stores must keep an alias type that the later loads through a pointer can see.
// { dg-do run }
#include <cstdint>

enum class Channel : uint32_t { red = 4, green = 5, blue = 6 };

static uint32_t trace;
__attribute__((noipa)) static void record_value(uint32_t value) { trace = trace * 10 + value; }
__attribute__((noipa)) static void record_channel(Channel channel) { trace = trace * 10 + (uint32_t)channel; }

int main()
{
    const uint32_t indices[] = { 4, 5, 6 };
    for (const uint32_t *index = indices; index != indices + 3; ++index)
        record_value(*index);
    Channel channels[] = { Channel::red, Channel::green, Channel::blue };
    for (const Channel &channel : channels)
        record_channel(channel);
    return trace != 456456;
}
