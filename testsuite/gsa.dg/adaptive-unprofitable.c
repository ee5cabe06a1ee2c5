/* A loop without an induction variable, and a large loop, are not copied.  */
/* { dg-do compile { target { x86_64-*-* && lp64 } } } */
/* { dg-final { scan-tree-dump-not {: adaptive} "gsalower-details" } } */
/* { dg-final { scan-tree-dump {the loop has no induction variable} "gsalower-details" } } */
/* { dg-final { scan-tree-dump {the loop is too large to copy} "gsalower-details" } } */

struct node
{
  struct node *next;
  int key, limit, weight;
};

long
mark_nodes (struct node *node)
{
  long hash = 0;
  for (; node; node = node->next)
    {
      hash = (hash * 31 + node->key) ^ (hash >> 7) ^ node->weight * 5;
      if (node->key < node->limit)
        {
          node->weight = 0;
          hash += 3;
        }
    }
  return hash;
}

#define TERM(n) ((rows[i][n] ^ scale) + (rows[i][n + 1] >> n))

int *
collect_sums (const int (*rows)[12], int count, int scale, int *output)
{
  for (int i = 0; i < count; i++)
    {
      int sum = TERM (1) + TERM (2) + TERM (3) + TERM (4) + TERM (5) + TERM (6)
                + TERM (7) + TERM (8) + TERM (9) + TERM (10);
      if (sum < rows[i][0])
        *output++ = sum;
    }
  return output;
}
