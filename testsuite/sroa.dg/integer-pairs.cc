// GCC vectorizes the members of WINNER, whose lanes the loop only compares.
// { dg-do run }
// { dg-options "-O2 -g -std=c++23" }
// { dg-final { scan-tree-dump-times "vector kept in an integer register" 1 "sroapairs-details" { target { x86_64-*-* && lp64 } } } }

#include <compare>
#include <cstdlib>
#include <utility>

struct key
{
  int major, minor;
  auto operator<=> (const key &) const = default;
};

struct node
{
  key value;
  int source;
};

// Replay the matches from the node INDEX to the root.
[[gnu::noipa]] static void
replay_matches (node *nodes, unsigned long index, const node *challenger)
{
  node winner = *challenger;
  for (; index; index /= 2)
    if (nodes[index].value < winner.value)
      std::swap (nodes[index], winner);
  nodes[0] = winner;
}

int
main ()
{
  node nodes[8] = {};
  nodes[1] = { { -3, 9 }, 1 };
  nodes[3] = { { 4, -2 }, 3 };
  nodes[7] = { { 4, 6 }, 7 };
  const node challenger = { { 4, 5 }, 8 };
  replay_matches (nodes, 7, &challenger);
  if (nodes[0].value != key{ -3, 9 } || nodes[1].value != key{ 4, -2 }
      || nodes[3].value != key{ 4, 5 } || nodes[7].value != key{ 4, 6 }
      || nodes[0].source != 1 || nodes[1].source != 3 || nodes[3].source != 8)
    abort ();
}
