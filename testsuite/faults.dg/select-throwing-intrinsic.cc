/* No asm may follow a throwing built-in function in its block.  */
/* { dg-do run { target { x86_64-*-* && lp64 } } } */
/* { dg-options "-fnon-call-exceptions" } */

#include <immintrin.h>
struct guard { ~guard (); };
int cleanup_count;
__attribute__ ((noipa)) guard::~guard () { cleanup_count++; }
__attribute__ ((noipa)) int
select_entry (const int *table, __m128i mask, int a, int b, int *output)
{
  guard scope;
  int entry = table[_mm_movemask_epi8 (mask)];
  int other = a * 3 + entry;
  *output = other;
  return __builtin_expect_with_probability (a < b, 1, 0.5) ? entry : b + 7;
}
int main ()
{
  int table[] = { 5 }, output;
  if (select_entry (table, _mm_setzero_si128 (), 1, 2, &output) != 5)
    __builtin_abort ();
}
