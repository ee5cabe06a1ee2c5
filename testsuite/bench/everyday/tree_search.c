/* Descent of a binary search tree; regular keys ascend. */
#define RANDOM_ROUNDS 24
#define REGULAR_ROUNDS 80
#include "driver.h"

enum
{
  N = (1 << 12) - 1,
  KEYS = 1 << 16
};
struct node
{
  struct node *left, *right;
  int key;
};
static struct node nodes[N];
static int keys[KEYS];

KERNEL const struct node *
ceiling (const struct node *node, int key)
{
  const struct node *best = NULL;
  while (node)
    {
      if (node->key < key)
        {
          node = node->right;
        }
      else
        {
          best = node;
          node = node->left;
        }
    }
  return best;
}

static struct node *
build (int low, int high)
{
  if (low == high)
    return NULL;
  int mid = (low + high) / 2;
  nodes[mid]
      = (struct node){ build (low, mid), build (mid + 1, high), 16 * mid };
  return &nodes[mid];
}

static void
fill_input (void)
{
  build (0, N);
  for (int i = 0; i < KEYS; i++)
    keys[i] = draw_value (16 * (N - 1), i);
}

static uint64_t
run_round (long round)
{
  uint64_t total = round;
  for (int i = 0; i < KEYS; i++)
    total += ceiling (&nodes[N / 2], keys[i])->key;
  return total;
}
