/* A table's symbol differs from those of the user's static locals.  */
/* { dg-do link } */

int
g (int i)
{
  int t[] = { 1, 10, 100, 1000, 10000 };
  return t[i];
}
#define S(n)                                                                  \
  {                                                                           \
    static const int TABLE[] = { n };                                         \
    out[n] = TABLE;                                                           \
  }
void
f (const int **out)
{
  S (0) S (1) S (2) S (3) S (4) S (5) S (6) S (7) S (8) S (9)
}
int
main ()
{
  return 0;
}
