/* Appends the indices of the near objects to a vector; the regular input is
   sorted by distance.  */
#define RANDOM_ROUNDS 500
#define REGULAR_ROUNDS 2500
#include "driver.h"
#include <vector>

enum
{
  N = 1 << 16
};

struct object
{
  double distance, radius;
};
static std::vector<object> objects (N);
static std::vector<uint32_t> visible;

KERNEL void
collect_visible (const std::vector<object> &all, double limit,
                 std::vector<uint32_t> &indices)
{
  for (size_t i = 0; i < all.size (); i++)
    if (all[i].distance - all[i].radius < limit)
      indices.push_back (i);
}

static void
fill_input (void)
{
  for (int i = 0; i < N; i++)
    objects[i] = { (double)draw_value (N, i), 1.5 };
}

static uint64_t
run_round (long round)
{
  visible.clear ();
  collect_visible (objects, N / 3 + round, visible);
  return visible.size () + visible.back ();
}
