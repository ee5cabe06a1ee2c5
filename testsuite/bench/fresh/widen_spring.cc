/* A damped spring in the plane that follows a moving target.  */

#define ROUNDS 10000
#include "driver.h"

struct Vector
{
  float x, y;
};

static Vector
operator+ (Vector a, Vector b)
{
  return { a.x + b.x, a.y + b.y };
}

static Vector
operator* (Vector a, float factor)
{
  return { a.x * factor, a.y * factor };
}

uint64_t
kernel (const uint32_t *words, int count)
{
  static Vector path[COUNT];
  Vector position{}, velocity{};
  for (int i = 0; i < count; i++)
    {
      Vector target{ (float)(words[i] & 255), (float)(words[i] >> 24) };
      velocity = velocity * 0.5f + (target + position * -1) * 0.25f;
      path[i] = position = position + velocity;
    }
  return (uint64_t)(path[count / 2].x + path[count - 1].y + 1024);
}
