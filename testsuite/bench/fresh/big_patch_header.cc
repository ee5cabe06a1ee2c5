/* A packet copied to a local, given a new header and copied on.  */

#define ROUNDS 3000
#include "driver.h"

struct Packet
{
  uint16_t hops, check;
  uint32_t route;
  uint8_t payload[120];
};

OPAQUE void
kernel_forward (Packet *__restrict out, const Packet *__restrict in,
                uint32_t route)
{
  Packet packet;
  memcpy (&packet, in, sizeof packet);
  packet.hops++;
  packet.check ^= (uint16_t)route;
  packet.route = route;
  *out = packet;
}

uint64_t
kernel (const uint32_t *words, int count)
{
  static Packet queue[16];
  for (int i = 0; i < count; i++)
    kernel_forward (&queue[i & 15], &queue[(i + 9) & 15], words[i]);
  return queue[3].hops + queue[5].check + (uint64_t)queue[7].route;
}
