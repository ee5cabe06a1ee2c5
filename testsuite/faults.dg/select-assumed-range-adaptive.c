/* The assumption on X holds only in the arm, but VRP records it as X's global range.  */
/* { dg-do run } */
/* { dg-options "-fplugin-arg-sroagsa-adaptive-interval=1" } */
#include <stdlib.h>
#define N 20000
#define ASSUME(c) if (!(c)) __builtin_unreachable ()
int data[N]; unsigned output[N];
__attribute__((noipa)) unsigned long sum_flags (const int *d, int n, int t, unsigned x, unsigned *o)
{ unsigned long s = 0;
  for (int i = 0; i < n; i++) { unsigned long v = 1; if (d[i] < t) { ASSUME (x <= 1); v = x; *o++ = i; } s += v; }
  return s; }
__attribute__((noipa)) unsigned long sum_complements (const int *d, int n, int t, unsigned x, unsigned *o)
{ unsigned s = 0;
  for (int i = 0; i < n; i++) { unsigned v = 1; if (d[i] < t) { ASSUME (x <= 1); v = x ^ 1; *o++ = i; } s += v; }
  return s; }
__attribute__((noipa)) unsigned long sum_mixed (const int *d, int n, int t, unsigned x)
{ unsigned s = 0, h = 0;
  for (int i = 0; i < n; i++) { unsigned v = 1; if (d[i] < t) { ASSUME (x <= 1); v = x ^ 1; h += d[i]; } s += v; }
  return s + h; }
__attribute__((noipa)) unsigned long sum_nested (const int *d, int n, int t, int x, unsigned *o)
{ unsigned s = 0;
  for (int i = 0; i < n; i++) { if (d[i] >= t) s++, *o++ = i; else { ASSUME ((unsigned) x <= 1); if (x) s++, *o++ = i; } }
  return s; }
int main () { for (int i = 0; i < N; i++) data[i] = rand () % 32;
 unsigned long a = sum_flags (data, N, 0, 6, output), b = sum_complements (data, N, 0, 6, output), c = sum_mixed (data, N, 0, 6), d = sum_nested (data, N, 0, 6, output);
 if (a != N || b != N || c != N || d != N) abort (); }
