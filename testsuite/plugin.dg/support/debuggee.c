/* At each STOP, gdb must find these values or none.  */

#include <string.h>

#define OPAQUE __attribute__ ((noipa))
#define STOP(...) stop (#__VA_ARGS__)

struct point
{
  int x, y, z;
};

OPAQUE void
stop (const char *expected)
{
}

OPAQUE void
report (struct point *point)
{
  point->z += 100;
}

OPAQUE int
members (int n)
{
  struct point point = { n, n + 1, 7 };
  STOP (point.x = 3, point.y = 4, point.z = 7);
  point.x = n * 10;
  point.z = n * 5;
  STOP (point.x = 30, point.y = 4, point.z = 15);
  return point.x * point.y;
}

OPAQUE struct point
by_value (struct point in)
{
  STOP (in.x = 1, in.y = 2, in.z = 3);
  in.y += in.z;
  struct point out = { in.z, in.y, in.x };
  STOP (in.x = 1, in.y = 5, out.x = 3, out.y = 5, out.z = 1);
  return out;
}

OPAQUE int
overlays (int n)
{
  union
  {
    unsigned word;
    struct
    {
      unsigned low : 4, middle : 8, high : 20;
    };
  } bits = { 0 };
  bits.low = n;
  bits.middle = n * 20;
  STOP (bits.low = 3, bits.middle = 60, bits.high = 0);
  bits.high = n;
  STOP (bits.low = 3, bits.middle = 60, bits.high = 3);
  return bits.word;
}

OPAQUE int
arrays (int n)
{
  short sums[4], table[4] = { 5, 6, 7, 8 };
  for (int i = 0; i < 4; i++)
    sums[i] = n * i;
  STOP (sums[1] = 3, sums[3] = 9, table[2] = 7);
  sums[n] = table[n];
  STOP (sums[1] = 3, sums[3] = 8);
  return sums[n - 1] + sums[3];
}

OPAQUE int
cached (int n)
{
  struct point point = { 0, 0, 0 };
  for (int i = 0; i < n * 100; i++)
    {
      point.x += 2;
      point.y += point.z;
      if (__builtin_expect (i == 250, 0))
        report (&point);
      if (__builtin_expect (i == 260, 0))
        STOP (point.x = 522, point.y = 1000, point.z = 100);
    }
  STOP (point.x = 600, point.y = 4900, point.z = 100);
  return point.x + point.y;
}

OPAQUE int
swapped (int n)
{
  struct point even = { 0, 10, 0 }, odd = { 0, 20, 0 };
  struct point *from = &even, *to = &odd;
  for (int i = 0; i < n; i++)
    {
      to->x = from->x + from->y;
      struct point *old = from;
      from = to;
      to = old;
    }
  STOP (even.x = 30, even.y = 10, odd.x = 40, odd.y = 20);
  return from->x + to->y;
}

OPAQUE int
relayed (const struct point *source, int n)
{
  struct point copy = *source;
  unsigned long long word = 0;
  memcpy (&word, "\1\1\1\1\1\1\1\1", (n + 5) & 8);
  STOP (copy.x = 1, copy.z = 3, word = 72340172838076673);
  return copy.y + word;
}

OPAQUE int
far_member (int n)
{
  struct
  {
    int counts[20], sum;
  } far;
  memset (&far, 0, sizeof far);
  for (int i = 0; i < 20; i++)
    {
      far.counts[i * n % 20] += i;
      far.sum += i;
      if (i == n + 7)
        STOP (far.sum = 55);
    }
  return far.counts[n] + far.sum;
}

static __attribute__ ((noinline, noclone)) void
read_pointer (const struct point *point)
{
  static volatile int seen;
  seen = point->x + point->y;
}

static inline void
step (struct point *self, int i)
{
  self->x += i;
  self->y++;
  if (i == 10)
    STOP (self->x = 55, self->y = 11);
}

OPAQUE int
through_pointer (int n)
{
  struct point point = { 0, 0, 0 };
  read_pointer (&point);
  for (int i = 0; i < n; i++)
    step (&point, i);
  read_pointer (&point);
  return point.x;
}

int
main (void)
{
  struct point point = { 1, 2, 3 };
  members (3);
  by_value (point);
  overlays (3);
  arrays (3);
  cached (3);
  swapped (3);
  relayed (&point, 3);
  far_member (3);
  through_pointer (20);
}
