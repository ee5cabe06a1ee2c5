/* Two indices that each have one possible value are still SSA names, so
   pointer-choice must not move the load above their definition.  */
/* { dg-do run } */

struct matrix { short values[6][6]; };
static inline int load_diagonal (const struct matrix *matrix, unsigned index)
{
  unsigned clamped = index >= 3 && index <= 5 ? index : 4;
  return matrix->values[clamped][clamped];
}
__attribute__((noipa)) int sum_diagonals (int count, const unsigned *input)
{
  struct matrix a = {}, b = {};
  a.values[4][4] = count;
  b.values[4][4] = 13;
  int sum = 0;
  for (int i = 0; i < count; i++)
    {
      struct matrix *matrix = i & 1 ? &a : &b;
      sum += load_diagonal (matrix, input[i] * 4);
    }
  return sum;
}
int main (void)
{
  unsigned input[] = {0, 1, 2, 3};
  if (sum_diagonals (4, input) != 34) __builtin_abort ();
}
