/* The iterations in which a counter does not wrap around become an inner loop.
   LIMIT is the period; with 1, every iteration has a carry.  */
/* { dg-do run } */
/* { dg-options "-Wall -Wextra" } */

#include "support/compare-loops.h"

LOOP (walk_grid, {
  long sum = 0;
  for (int i = 0, x = 0, y = 0; i < count; i++)
    {
      sum += input[y * limit + x] + y * y;
      if (++x == limit)
        x = 0, y++;
    }
  return sum;
})

LOOP (add_to_channels, {
  for (int i = 0, channel = 0; i < count; i++)
    {
      output[channel] += input[i];
      if (++channel >= limit)
        channel = 0;
    }
  return 0;
})

LOOP (count_down, {
  long sum = 0;
  for (int i = 0, remaining = limit, gain = 1; i < count; i++)
    {
      sum += input[i] * gain;
      if (--remaining == 0)
        remaining = limit, gain++;
    }
  return sum;
})

LOOP (wrap_pointer, {
  int *cursor = output;
  for (int i = 0; i < count; i++)
    {
      *cursor++ ^= input[i];
      if (cursor == output + limit)
        cursor = output;
    }
  return cursor - output;
})

LOOP (carry_twice, {
  long sum = 0;
  int x = 0, y = 0, z = 0;
  for (int i = 0; i < count; i++)
    {
      sum += input[i] * (x + y * y + z * z * 5);
      if (++x == limit)
        {
          x = 0;
          if (++y == 3)
            y = 0, z++;
        }
    }
  return sum + x + y * 1000 + z * 10000;
})

/* Both the inner loop and the carry leave the nest.  */

LOOP (exit_early, {
  long sum = 0;
  for (int i = 0, x = 0, y = 0; i < count; i++)
    {
      if (input[i] == 77)
        return -sum - x;
      sum += output[x] + y * y * limit;
      if (++x == limit)
        {
          x = 0;
          if (++y == 20)
            break;
        }
    }
  return sum;
})

LOOP (adjacent_loops, {
  int x = 0;
  for (int row = 0; row < 3; row++)
    {
      for (int i = row; i < count; i++)
        {
          output[x] += input[i];
          if (++x == limit)
            x = 0;
        }
      for (int i = 0; i < count; i++)
        {
          output[x] ^= i;
          if (x-- == 0)
            x = limit - 1;
        }
    }
  return x;
})

/* GCC's bound on the iterations of the loop does not become that of a row.  */

LOOP (bounded_loop, {
  int x = 0;
  for (int i = 0; i < count % 32; i++)
    {
      output[x] += input[i];
      if (++x == limit)
        x = 0;
    }
  return x;
})

/* { dg-final { scan-tree-dump-times {does not wrap around} 9 "gsalower-details" { target lp64 } } } */
