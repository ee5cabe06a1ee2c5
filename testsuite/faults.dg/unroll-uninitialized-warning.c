/* Unrolling must not add a warning for the copies after the early exit.
   LENGTH is 4.  */
/* { dg-do compile } */
/* { dg-options "-O2 -Wall -Werror" } */

void use (void *);
int sum_rows (const int *source, int length, int row_count)
{
  int sum = 0, *row = __builtin_malloc (4 * sizeof *row);
  if (!row)
    return 0;
  for (int i = 0; i < row_count; i++, source += 16)
    {
      for (int j = 0; j < 8; j++)
        { if (j >= length) break; row[3 - j] = source[j]; }
      for (int j = 0; j < 8; j++)
        { if (j >= length) break; sum += row[j]; }
    }
  use (row);
  return sum;
}
