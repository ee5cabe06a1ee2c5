/* Rows that the vectorizer has made vectors stay in registers, though lanes
   are read from them afterwards.  */
/* { dg-do compile { target { x86_64-*-* && lp64 } } } */

#include "check.h"

float
trace_of_product (const float *a, const float *b, int depth)
{
  float c[4][4] IN_REGISTERS = { 0 }, sum = 0;
  for (int k = 0; k < depth; k++)
    for (int i = 0; i < 4; i++)
      for (int j = 0; j < 4; j++)
        c[i][j] += a[4 * k + i] * b[4 * k + j];
  for (int i = 0; i < 4; i++)
    sum += c[i][i] + c[i][3 - i];
  return sum;
}
