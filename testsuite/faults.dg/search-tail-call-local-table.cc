// A search of a local table must not prevent a tail call.
// { dg-do run { target { x86_64-*-* && lp64 } } }
// { dg-options "-O2" }

#include <algorithm>
#include <cstdlib>
long step_odd (long remaining, long sum);
__attribute__ ((noipa)) long step_even (long remaining, long sum)
{
  if (!remaining) return sum;
  int table[200];
  for (int i = 0; i < 200; i++) table[i] = i * (remaining & 7);
  sum += std::lower_bound (table, table + 200, (int) (sum & 255)) - table;
  return step_odd (remaining - 1, sum);
}
__attribute__ ((noipa)) long step_odd (long remaining, long sum) { return step_even (remaining, sum + 1); }
int main () { if (step_even (1000000, 0) < 1000000) abort (); }
