/* A read does not move past delete.  */
/* { dg-do run } */
/* { dg-options "-Wall" } */

#include <cstdlib>
#include <memory>
struct Row
{
  int v[16];
};
__attribute__ ((noipa)) int
f (int n, int k, int j)
{
  Row best;
  {
    std::unique_ptr<Row[]> rows (new Row[n]);
    for (int r = 0; r < n; r++)
      for (int c = 0; c < 16; c++)
        rows[r].v[c] = 100 * r + c + 1;
    best = rows[k];
  }
  return best.v[j];
}
int
main ()
{
  for (int j = 0; j < 16; j++)
    if (f (3, 0, j) != j + 1)
      abort ();
}
