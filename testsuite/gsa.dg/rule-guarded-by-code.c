/* GCC can still see that an error code guards an uninitialized variable.  */
/* { dg-options "-O2 -Wall" } */

int get (int);
void use (int);
#define WORK(k)                                                               \
  use (k);                                                                    \
  use (k);                                                                    \
  use (k);                                                                    \
  use (k);                                                                    \
  use (k);                                                                    \
  use (k);                                                                    \
  use (k);                                                                    \
  use (k);                                                                    \
  use (k);                                                                    \
  use (k);                                                                    \
  use (k);                                                                    \
  use (k)
void
f (int *a, int *b, int n)
{
  for (int i = 0; i < n; i++)
    {
      int v, err = 0, z = 0, x = a[i], y = b[i];
      if (get (0))
        {
          if (x < y)
            {
              err = 1;
              z = x + 3;
            }
          else
            {
              err = 5;
              z = y * 2;
            }
        }
      else
        {
          v = get (i);
          if (v < 0)
            err = 2;
        }
      WORK (z);
      if (get (1))
        use (7);
      WORK (err);
      if (!err)
        use (v);
    }
}
