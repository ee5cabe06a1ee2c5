#!/bin/bash
# A search chooses selects only if its first calls take different paths, and
# stops writing its state once it has chosen.
# shellcheck source=../plugin.dg/support/script.sh
. "$TOP/testsuite/plugin.dg/support/script.sh"

cat >search.c <<'EOF'
struct node { struct node *left, *right; long key; };

#if TREE
long find_key (const struct node *node, long count, long key)
{
  long last = count;
  for (node += count / 2; node; node = node->key < key ? node->right : node->left)
    last = node->key;
  return last;
}
#else
ATTRIBUTES long find_key (const struct node *nodes, long count, long key)
{
  long low = 0, high = count;
  while (low < high)
    {
      long middle = (low + high) / 2;
      if (nodes[middle].key < key)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}
#endif
EOF
cat >main.c <<'EOF'
#include <stdio.h>
#include <stdlib.h>

struct node { struct node *left, *right; long key; } nodes[1023];
extern unsigned training_state[2];
long find_key (const struct node *nodes, long count, long key);

static struct node *build_tree (long low, long high)
{
  long middle = (low + high) / 2;
  if (low == high)
    return NULL;
  nodes[middle] = (struct node){ build_tree (low, middle), build_tree (middle + 1, high), middle };
  return &nodes[middle];
}

int main (int, char **argv)
{
  long key_count = atol (argv[1]), run_length = atol (argv[2]);
  build_tree (0, 1023);
  for (long i = 0; i < 20000; i++)
    {
      long key = i / run_length % key_count * 334 % 1022;
      if (find_key (nodes, 1023, key) != key)
        abort ();
    }
  printf ("%u misses in %u\n", training_state[0] >> 16, training_state[0] & 0xffff);
}
EOF

# Expect the counts $3 after searches for $1 keys in turn, each $2 times.
expect_counts () {
  $EMULATOR ./program "$1" "$2" | grep -Ex "$3"
}

for is_tree in 0 1; do
  cc -O2 -Werror=larger-than=32 -DTREE=$is_tree -DATTRIBUTES= -S search.c
  symbol=$(grep -Eo -m1 '__sroagsa_search\.[0-9]+' search.s)
  printf '.globl training_state\n.set training_state, %s\n' "$symbol" >>search.s
  "$GCC" -O2 ${EMULATOR:+-static} main.c search.s -o program
  expect_counts 1 1 '[01] misses in 4096'
  expect_counts 4 1 '[1-4] misses in 4096'
  expect_counts 500 16 '2[45][0-9] misses in 4096'
  expect_counts 500 1 '1024 misses in 10[2-9][0-9]'
done

# Without static data the search keeps its branch.
expect_branch () {
  cc -O2 -DTREE=0 "$@" -fopt-info-missed -S search.c 2>remarks
  grep 'branch kept: a search needs static data' remarks
  if grep __sroagsa_search search.s; then false; fi
}

expect_branch -DATTRIBUTES= -ffreestanding
expect_branch -DATTRIBUTES= -fsanitize=thread
expect_branch '-DATTRIBUTES=[[gnu::section (".boot")]]'
