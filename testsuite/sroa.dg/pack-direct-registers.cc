/* Results and arguments go from register to register: neither through the
   stack nor, if they are floats, through the integer registers.  */
/* { dg-do compile { target { { x86_64-*-* } && lp64 } } } */
/* { dg-options "-O2" } */

#include <optional>

struct color
{
  float red, green, blue, alpha;
};

struct point
{
  float x, y, z;
};

color
fade (color value, float bias)
{
  return { value.red * 0.5f + bias, value.green * 0.5f + bias,
           value.blue * 0.5f + bias, value.alpha * 0.5f + bias };
}

color blend (color value, float weight);
point advance (point from, point to);

float
blend_repeatedly (int count)
{
  color value = { 0, 1, 2, 3 };
  for (int i = 0; i < count; i++)
    value = blend (value, i);
  return value.red + value.alpha;
}

float
advance_repeatedly (const float *goals, int count)
{
  point value = { 0, 1, 2 };
  for (int i = 0; i < count; i++)
    value = advance (value, { goals[i], goals[i + 1], goals[i + 2] });
  return value.x + value.z;
}

std::optional<long>
halve (long value, unsigned word)
{
  if (word % 1024 == 0)
    return std::nullopt;
  return value / 2 + word;
}

/* { dg-final { scan-assembler-not {\(%rsp\)} } } */
/* { dg-final { scan-assembler-not {movq\t%xmm[0-9]+, %r} } } */
