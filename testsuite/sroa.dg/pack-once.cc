// The temporaries of pack are not packed again, although COUNTS stays in
// memory and so causes further iterations.
// { dg-do compile { target { x86_64-*-* && lp64 } } }

struct color
{
  float red, green, blue, alpha;
};

color blend_colors (color first, color second);

float
blend_all (const float *input, int count, int index)
{
  color sum = {};
  int counts[8] = {};
  for (int i = 0; i < count; i += 4)
    {
      color next = { input[i], input[i + 1], input[i + 2], input[i + 3] };
      sum = blend_colors (sum, next);
      counts[index & 7]++;
      index = index * 3 + counts[i & 7];
    }
  return sum.red + sum.green + sum.blue + sum.alpha + index;
}

// { dg-final { scan-tree-dump-times {Transformation \d+: pack} 2 "sroa5-details" } }
