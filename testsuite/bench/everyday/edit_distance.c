/* Edit distance by rows; the regular strings repeat one letter. */
#define RANDOM_ROUNDS 16
#define REGULAR_ROUNDS 16
#define PHASE_LENGTH 1000
#include "driver.h"

enum
{
  N = 2000
};
static char first[N], second[N];
static int row[N + 1];

KERNEL int
distance (const char *a, int n, const char *b, int m)
{
  for (int j = 0; j <= m; j++)
    row[j] = j;
  for (int i = 1; i <= n; i++)
    {
      int diagonal = row[0];
      row[0] = i;
      for (int j = 1; j <= m; j++)
        {
          int above = row[j], best;
          if (a[i - 1] == b[j - 1])
            {
              best = diagonal;
            }
          else
            {
              best = diagonal < above ? diagonal : above;
              if (row[j - 1] < best)
                best = row[j - 1];
              best++;
            }
          diagonal = above;
          row[j] = best;
        }
    }
  return row[m];
}

static void
fill_input (void)
{
  for (int i = 0; i < N; i++)
    {
      first[i] = "ACGT"[draw_value (4, 0)];
      second[i] = "ACGT"[draw_value (4, 0)];
    }
}

static uint64_t
run_round (long round)
{
  return distance (first, N - round % 4, second, N);
}
