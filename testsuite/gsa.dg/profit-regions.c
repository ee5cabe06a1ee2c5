/* By default, regions of each CFG pattern become selects: in a version of
   their loop.  */
/* { dg-do run } */

#include "support/check.h"

struct record
{
  int key, value;
};

struct node
{
  struct node *left, *right;
  int key;
};

KERNEL int
two_latches (const int *a, int n, int key)
{
  int low = 0, high = n;
  while (low < high)
    {
      int middle = (low + high) / 2;
      if (a[middle] < key)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

KERNEL int
shared_else (const int *a, int n)
{
  int node = 0;
  for (int child; (child = 2 * node + 1) < n; node = child)
    if (child + 1 < n && a[child] < a[child + 1])
      child++;
  return node;
}

KERNEL int *
stores_at_either_end (const int *a, int n, int pivot, int *low)
{
  int *high = low + n;
  for (int i = 0; i < n; i++)
    if (a[i] < pivot)
      *low++ = a[i];
    else
      *--high = a[i];
  return low;
}

KERNEL void
struct_copies (const struct record *a, const struct record *b, int n,
               struct record *out)
{
  while (n--)
    *out++ = a->key < b->key ? *a++ : *b++;
}

KERNEL void
loads_after_stores (const int *keys, const long *values, int i, int j, int n,
                    int *out_keys, long *out_values)
{
  for (int k = 0; k < n; k++)
    if (keys[i] < keys[j])
      out_keys[k] = keys[i], out_values[k] = values[i++];
    else
      out_keys[k] = keys[j], out_values[k] = values[j++];
}

KERNEL int
loads_of_either_member (const struct node *node, int key)
{
  int best = -1;
  while (node)
    if (node->key < key)
      node = node->right;
    else
      best = node->key, node = node->left;
  return best;
}

KERNEL long
ladder (const int *a, const int *b, int n, int low, int high)
{
  long count = 0, sum = 0;
  for (int i = 0; i < n; i++)
    {
      int x = a[i], y = b[i];
      if (x >= low && x < high && y >= low && y < high)
        count++, sum += x - y;
    }
  return 100 * count + sum;
}

int
main (void)
{
  static const int sorted[] = { 1, 3, 5, 7, 2, 4, 9 };
  CHECK (two_latches (sorted, 4, 5) == 2 && two_latches (sorted, 4, 8) == 4);
  CHECK (shared_else (sorted, 7) == 6 && shared_else (sorted, 6) == 5);

  int out[7];
  CHECK (stores_at_either_end (sorted, 7, 4, out) == out + 3);
  CHECK (out[2] == 2 && out[3] == 9 && out[6] == 5);

  struct record a[] = { { 1, 10 }, { 4, 40 } }, b[] = { { 2, 20 }, { 3, 30 } };
  struct record merged[3];
  struct_copies (a, b, 3, merged);
  CHECK (merged[0].value == 10 && merged[1].value == 20 && merged[2].key == 3);

  long values[] = { 10, 30, 50, 70, 20, 40, 90 }, out_values[5];
  loads_after_stores (sorted, values, 0, 4, 5, out, out_values);
  CHECK (out[3] == 4 && out_values[1] == 20 && out_values[4] == 50);

  struct node left = { 0, 0, 2 }, right = { 0, 0, 8 };
  struct node root = { &left, &right, 5 };
  CHECK (loads_of_either_member (&root, 3) == 5);
  CHECK (loads_of_either_member (&root, 6) == 8);
  CHECK (ladder (sorted, sorted + 1, 6, 2, 6) == 196);
  return 0;
}

/* { dg-final { scan-tree-dump-times {branch replaced} 3 "gsalower-details" { target lp64 } } } */
/* { dg-final { scan-tree-dump-times {branch sampled} 4 "gsalower-details" { target lp64 } } } */
/* { dg-final { scan-tree-dump-times {Transformation \d+: look-ahead} 1 "gsalower-details" } } */
/* { dg-final { scan-assembler-times {prefetch} 2 { target { x86_64-*-* && lp64 } } } } */
