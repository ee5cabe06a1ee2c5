/* Unrolling must not add a warning for the copies after the early exit.
   LENGTH is at most 2.  */
/* { dg-do compile } */
/* { dg-options "-O2 -Wall -Werror" } */

void use (int *);
void copy_rows (const char *source, int length, int row_count)
{
  int row[2] = { 0 };
  for (int i = 0; i < row_count; i++, source += 32)
    {
      for (int j = 0; j < 4; j++)
        {
          if (j >= length)
            break;
          __builtin_memset (row + j, *source, sizeof (int));
        }
      use (row);
    }
}
