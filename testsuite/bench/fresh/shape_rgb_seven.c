/* Structs of three, six and seven bytes passed and returned by value.  */

#define ROUNDS 5000
#include "driver.h"

struct rgb
{
  uint8_t r, g, b;
};
struct deep
{
  uint16_t r, g, b;
};
struct tag
{
  char text[7];
};

OPAQUE struct deep
kernel_widen (struct rgb c, unsigned gain)
{
  return (struct deep){ (uint16_t)(c.r * gain), (uint16_t)(c.g * gain),
                        (uint16_t)(c.b + gain) };
}

OPAQUE struct tag
kernel_name (struct deep c)
{
  return (struct tag){ { '#', (char)c.r, (char)(c.r >> 8), (char)c.g,
                         (char)(c.g >> 8), (char)c.b, 0 } };
}

uint64_t
kernel (const uint32_t *words, int count)
{
  uint64_t sum = 0;
  for (int i = 0; i < count; i++)
    {
      struct rgb c
          = { (uint8_t)words[i], (uint8_t)(words[i] >> 11), (uint8_t)sum };
      struct tag name = kernel_name (kernel_widen (c, 3));
      sum += name.text[1] + name.text[4] + name.text[5];
    }
  return sum;
}
