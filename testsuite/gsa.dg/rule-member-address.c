/* A speculated member address must not prove its pointer non-null.  */
/* { dg-do run } */

#define N __attribute__ ((noipa))
struct S
{
  long a, f;
};
int nulls, yes, others;
N void
ext (long k)
{
}
N void
y (void)
{
  yes++;
}
N void
z (void)
{
  nulls++;
}
#define W                                                                     \
  ext (k);                                                                    \
  ext (k + 1);                                                                \
  ext (k + 2);                                                                \
  ext (k + 3);                                                                \
  ext (k + 4);                                                                \
  ext (k + 5);                                                                \
  ext (k + 6);                                                                \
  ext (k + 7);
N void
f (struct S **a, unsigned long *l, int n, unsigned lo)
{
  long k = 0;
  for (int i = 0; i < n; i++)
    {
      struct S *p = a[i];
      unsigned long lim = l[i];
      unsigned t = 1;
      if (p)
        {
          if ((unsigned long)&p->f > lim)
            {
              t = 0;
              k += i;
            }
        }
      W W W W W W W W if (t > lo)
      {
        if (!p)
          z ();
      }
      else y ();
    }
}
int
main ()
{
  struct S s[2], *a[] = { 0, s, s + 1 };
  unsigned long m = (unsigned long)&s[1], l[] = { m, m, m };
  f (a, l, 3, 0);
  if (nulls != 1 || yes != 1)
    __builtin_abort ();
}
