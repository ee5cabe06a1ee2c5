/* The scope of one variable in a PHI cycle ends before that of the other.  */
/* { dg-do run } */

struct S
{
  int x, y;
};
int g;
__attribute__ ((noipa)) int
f (int n, int x)
{
  struct S a = { x, 7 }, *cur = &a;
  {
    struct S b = { 0, 9 }, *next = &b;
    int i = 0;
    do
      {
        next->x = cur->x + cur->y;
        struct S *t = cur;
        cur = next;
        next = t;
      }
    while (++i < 2 * n); /* An even count: CUR ends at A.  */
  }
  return cur->x * 100 + cur->y;
}
int
main (void)
{
  if (f (2, 1) != 3307)
    __builtin_abort ();
}
