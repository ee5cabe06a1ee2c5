/* Heap sort; the regular input is sorted already. */
#define RANDOM_ROUNDS 12
#define REGULAR_ROUNDS 24
#include "driver.h"

enum
{
  N = 1 << 16
};
static int input[N], work[N];

static void
sift (int *a, size_t root, size_t n)
{
  int value = a[root];
  for (size_t child; (child = 2 * root + 1) < n; root = child)
    {
      if (child + 1 < n && a[child] < a[child + 1])
        child++;
      if (value >= a[child])
        break;
      a[root] = a[child];
    }
  a[root] = value;
}

KERNEL void
heap_sort (int *a, size_t n)
{
  for (size_t i = n / 2; i-- > 0;)
    sift (a, i, n);
  while (n > 1)
    {
      int top = a[0];
      a[0] = a[--n];
      a[n] = top;
      sift (a, 0, n);
    }
}

static void
fill_input (void)
{
  for (int i = 0; i < N; i++)
    input[i] = draw_value (1 << 30, i);
}

static uint64_t
run_round (long round)
{
  for (int i = 0; i < N; i++)
    work[i] = input[i];
  heap_sort (work, N);
  return work[round % N];
}
